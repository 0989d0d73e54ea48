#include "solver/problems/formats/move_list.h"
#include "solver/problems/problem.h"

namespace decant {
namespace {

/// It is the task of POUR1. Only the judge differs.
Task read(FieldTexts texts) {
    Task task = pour1().read(texts);
    task.problem = &poj3414();
    return task;
}

Judge judge() {
    return {
        .name = "poj3414",
        .title = Message::verbatim("POJ 3414"),
        .limits = {{1, 100}, {1, 100}, {1, 100}},
        .rule = [](const Task& task) { return task.goal.value <= std::ranges::max(task.puzzle.capacity); },
        .site = {.allowance = {1, 64}},
        .sample = "3 5 4",
        .format = asList({.names = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"},
                          .head = MoveList::Head::Count})};
}

} // namespace

const Problem& poj3414() {
    static const Problem problem{
        .name = "poj3414",
        .title = Message::verbatim("Pots"),
        .question = Message::tr(
            "Both pots start empty. Fill, empty or pour. List the fewest moves that leave the wanted amount in either pot."),
        .fields = {{"A", Message::tr("Capacity of A"), capacityRange},
                   {"B", Message::tr("Capacity of B"), capacityRange},
                   {"C", Message::tr("Wanted amount"), amountRange}},
        .example = "3 5 4",
        .read = read,
        .spell = pour1().spell,
        .judges = {judge()},
        .hardInputs = {"99 100 50", "100 99 50", "1 100 50"},
    };
    return problem;
}

} // namespace decant
