#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(milkPails(), texts, number); };
    return {.problem = &milkPails(),
            .puzzle = {.capacity = {field(0), field(1)}, .moveLimit = field(2)},
            .question = &closestTotal(),
            .goal = {.kind = Goal::Kind::Total, .value = field(3)}};
}

std::vector<std::string> spell(const Task& task) {
    const Puzzle& puzzle = task.puzzle;
    return spellNumbers({puzzle.capacity[0], puzzle.capacity[1], *puzzle.moveLimit, task.goal.value});
}

} // namespace

const Problem& milkPails() {
    static const Problem problem{
        .name = "milk-pails",
        .aliases = {"11998", "pails"},
        .fields = {{"X", Message::tr("Capacity of A (X)"), capacityRange, {1, 100}},
                   {"Y", Message::tr("Capacity of B (Y)"), capacityRange, {1, 100}},
                   {"K", Message::tr("Move limit (K)"), moveLimitRange, {1, 100}},
                   {"M", Message::tr("Wanted total (M)"), {0, 2'000'000'000}, {1, 200}}},
        .example = "7 10 5 12",
        .read = read,
        .spell = spell,
        .judge = Judge{.sample = "14 50 2 32",
                       .hardInputs = {"99 100 100 25", "99 100 100 50", "99 100 100 150", "1 100 100 50",
                                      "1 100 99 50", "98 100 100 199", "61 100 100 131"},
                       .usacoName = "pails"},
    };
    return problem;
}

} // namespace decant
