#include "solver/problems/formats/move_list.h"
#include "solver/problems/problem.h"

#include <numeric>

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(uva571(), texts, number); };
    const Task task{.problem = &uva571(),
                    .puzzle = {.capacity = {field(0), field(1)}},
                    .goal = {.amounts = {Goal::anyAmount, field(2)}}};
    requireFit(task.puzzle, task.goal.amounts, 1, 2);
    return task;
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], task.goal.amounts[1]});
}

bool isPromised(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return capacity[0] <= capacity[1] && std::gcd(capacity[0], capacity[1]) == 1;
}

Message noteOnEndInA(const Task& task, const State& end) {
    if (end[0] != task.goal.amounts[1])
        return {};
    return Message::
        tr(R"(On %1 your list leaves %2 in A, not in B. The statement says both "B" and "either jug", so B is safer.)")
            .arg(inputOf(task))
            .arg(end[0]);
}

Judge judge() {
    return {.name = "uva571",
            .title = Message::verbatim("UVa 571"),
            .limits = {{1, 1000}, {1, 1000}, {1, 1000}},
            .rule = isPromised,
            .sample = "3 5 4",
            .format = asList({.names = {"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"},
                              .lastLine = "success",
                              .mustBeBest = false,
                              .noteOnOtherEnd = noteOnEndInA})};
}

} // namespace

const Problem& uva571() {
    static const Problem problem{
        .name = "uva571",
        .title = Message::verbatim("Jugs"),
        .question = Message::tr(
            "Both jugs start empty. Fill, empty or pour. List any moves that leave the wanted amount in B."),
        .fields = {{"Ca", Message::tr("Capacity of A"), capacityRange},
                   {"Cb", Message::tr("Capacity of B"), capacityRange},
                   {"N", Message::tr("Goal in B"), amountRange}},
        .example = "3 5 4",
        .cases = Problem::Cases::ToTheEnd,
        .read = read,
        .spell = spell,
        .judges = {judge()},
        .hardInputs = {"999 1000 500", "1 1000 500", "617 1000 309"},
    };
    return problem;
}

} // namespace decant
