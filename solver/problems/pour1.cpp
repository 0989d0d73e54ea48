#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(pour1(), texts, number); };
    return {.problem = &pour1(),
            .puzzle = {.capacity = {field(0), field(1)}},
            .goal = {.kind = Goal::Kind::AnyJug, .value = field(2)}};
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], task.goal.value});
}

Judge judge() {
    return {.name = "pour1",
            .title = Message::verbatim("SPOJ POUR1"),
            .limits = {{1, 40'000}, {1, 40'000}, {1, 40'000}},
            .sample = "5 2 3"};
}

} // namespace

const Problem& pour1() {
    static const Problem problem{
        .name = "pour1",
        .title = Message::verbatim("Pouring water"),
        .question = Message::tr(
            "Both jugs start empty. Fill, empty or pour. How few moves leave the wanted amount in either jug?"),
        .fields = {{"a", Message::tr("Capacity of A"), capacityRange},
                   {"b", Message::tr("Capacity of B"), capacityRange},
                   {"c", Message::tr("Wanted amount"), amountRange}},
        .example = "5 7 4",
        .cases = Problem::Cases::Counted,
        .hasOneNumberALine = true,
        .read = read,
        .spell = spell,
        .judges = {judge()},
        .hardInputs = {"39999 40000 20000", "1 40000 20000", "24721 40000 12361"},
    };
    return problem;
}

} // namespace decant
