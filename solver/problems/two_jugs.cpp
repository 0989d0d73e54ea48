#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(twoJugs(), texts, number); };
    const Task task{.problem = &twoJugs(),
                    .puzzle = {.capacity = {field(0), field(1)}},
                    .goal = {.amounts = {field(2), field(3)}}};
    requireFit(task.puzzle, task.goal.amounts, 0, 2);
    requireFit(task.puzzle, task.goal.amounts, 1, 3);
    return task;
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], task.goal.amounts[0], task.goal.amounts[1]});
}

Judge baekjoon() {
    return {.name = "14867",
            .title = Message::tr("Baekjoon 14867"),
            .limits = {{1, 99'999}, {2, 100'000}, {0, 99'999}, {0, 100'000}},
            .rule = [](const Task& task) { return task.puzzle.capacity[0] < task.puzzle.capacity[1]; },
            .site = baekjoonSite(2, 512),
            .sample = "3 7 3 2"};
}

} // namespace

const Problem& twoJugs() {
    static const Problem problem{
        .name = "two-jugs",
        .title = Message::tr("Two jugs"),
        .question = Message::tr(
            "Both jugs start empty. Fill, empty or pour. How few moves leave exactly the goal amounts in A and B?"),
        .fields = {{"a", Message::tr("Capacity of A"), capacityRange},
                   {"b", Message::tr("Capacity of B"), capacityRange},
                   {"c", Message::tr("Goal in A"), amountRange},
                   {"d", Message::tr("Goal in B"), amountRange}},
        .example = "5 7 4 0",
        .read = read,
        .spell = spell,
        .judges = {baekjoon()},
        .hardInputs = {"99999 100000 99999 50000", "99991 100000 1 1", "61803 100000 31416 100000"},
    };
    return problem;
}

} // namespace decant
