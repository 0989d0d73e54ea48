#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(uva10603(), texts, number); };
    const State capacity{field(0), field(1), field(2)};
    return {
        .problem = &uva10603(),
        .puzzle = {.jugCount = 3, .capacity = capacity, .start = {0, 0, capacity[2]}, .allowed = pourOnly},
        .question = &closestAmount(),
        .goal = {.kind = Goal::Kind::AnyJug, .value = field(3)}};
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], capacity[2], task.goal.value});
}

Judge judge() {
    return {.name = "uva10603",
            .title = Message::verbatim("UVa 10603"),
            .limits = {{1, 200}, {1, 200}, {1, 200}, {1, 200}},
            .site = {.allowance = {.seconds = 3}},
            .sample = "2 3 4 2"};
}

} // namespace

const Problem& uva10603() {
    static const Problem problem{
        .name = "uva10603",
        .title = Message::verbatim("Fill"),
        .question = Message::tr(
            "C starts full, A and B empty. Only pour. How close to the wanted amount, from below, can one jug come, and how little must be poured for that?"),
        .fields = {{"a", Message::tr("Capacity of A"), capacityRange},
                   {"b", Message::tr("Capacity of B"), capacityRange},
                   {"c", Message::tr("Capacity of C"), capacityRange},
                   {"d", Message::tr("Wanted amount"), amountRange}},
        .example = "1 4 8 5",
        .cases = Problem::Cases::Counted,
        .read = read,
        .spell = spell,
        .judges = {judge()},
        .hardInputs = {"1 3 4 2", "1 4 8 5", "96 97 199 62", "99 101 200 100"},
    };
    return problem;
}

} // namespace decant
