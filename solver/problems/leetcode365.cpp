#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(leetcode365(), texts, number); };
    return {.problem = &leetcode365(),
            .puzzle = {.capacity = {field(0), field(1)}},
            .goal = {.kind = Goal::Kind::Total, .value = field(2)}};
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], task.goal.value});
}

Judge judge() {
    return {
        .name = "leetcode365",
        .title = Message::verbatim("LeetCode 365"),
        .limits = {{1, 1000}, {1, 1000}, {1, 1000}},
        .sample = "3 5 4",
        .format = trueOrFalse(),
        .whyNoCheck = Message::tr(
            "There is no check for LeetCode 365, because the site shows the failing case itself. Paste that case under Judge input, in the window.")};
}

} // namespace

const Problem& leetcode365() {
    static const Problem problem{
        .name = "leetcode365",
        .title = Message::verbatim("Water and Jug Problem"),
        .question = Message::tr(
            "Both jugs start empty. Fill, empty or pour. Can they hold exactly the wanted total between them?"),
        .fields = {{"x", Message::tr("Capacity of A"), capacityRange},
                   {"y", Message::tr("Capacity of B"), capacityRange},
                   {"target", Message::tr("Wanted total"), {0, 2'000'000'000}}},
        .example = "3 5 4",
        .mayNameNumbers = true,
        .read = read,
        .spell = spell,
        .judges = {judge()},
    };
    return problem;
}

} // namespace decant
