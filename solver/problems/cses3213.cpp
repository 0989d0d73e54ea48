#include "solver/problems/formats/move_list.h"
#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(cses3213(), texts, number); };
    return {.problem = &cses3213(),
            .puzzle = {.capacity = {field(0), field(1)}},
            .question = &leastWater(),
            .goal = {.amounts = {field(2), Goal::anyAmount}}};
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], task.goal.amounts[0]});
}

Judge judge() {
    return {.name = "cses3213",
            .title = Message::verbatim("CSES 3213"),
            .limits = {{1, 1000}, {1, 1000}, {1, 1000}},
            .site = {.allowance = {1, 512}},
            .sample = "5 3 4",
            .format = asList({.names = {"FILL A", "FILL B", "EMPTY A", "EMPTY B", "MOVE A B", "MOVE B A"},
                              .head = MoveList::Head::CountAndWater,
                              .noWay = "-1",
                              .allowsIdleMoves = false})};
}

} // namespace

const Problem& cses3213() {
    static const Problem problem{
        .name = "cses3213",
        .title = Message::verbatim("Water Containers Moves"),
        .question = Message::tr(
            "Both jugs start empty. Fill, empty or pour. List the moves that leave the wanted amount in A while moving the least water."),
        .fields = {{"a", Message::tr("Capacity of A"), capacityRange},
                   {"b", Message::tr("Capacity of B"), capacityRange},
                   {"x", Message::tr("Goal in A"), amountRange}},
        .example = "5 3 4",
        .read = read,
        .spell = spell,
        .judges = {judge()},
        .hardInputs = {"1000 999 500", "999 1000 500", "1000 1 500"},
    };
    return problem;
}

} // namespace decant
