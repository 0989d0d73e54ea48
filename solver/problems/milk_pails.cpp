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

Judge baekjoon() {
    return {.name = "11998",
            .title = Message::tr("Baekjoon 11998"),
            .limits = {{1, 100}, {1, 100}, {1, 100}, {1, 200}},
            .sample = "14 50 2 32",
            .whenSampleFails =
                Message::tr("It may solve another problem: Bronze Milk Pails has the same file names.")};
}

Judge usaco() {
    Judge judge = baekjoon();
    judge.name = "pails";
    judge.title = Message::tr("USACO Silver Milk Pails");
    judge.framing = Judge::Framing::NamedFiles;
    return judge;
}

} // namespace

const Problem& milkPails() {
    static const Problem problem{
        .name = "milk-pails",
        .title = Message::tr("Milk pails"),
        .question =
            Message::tr("Both pails start empty. In at most K moves, how close can their total come to M?"),
        .fields = {{"X", Message::tr("Capacity of A (X)"), capacityRange},
                   {"Y", Message::tr("Capacity of B (Y)"), capacityRange},
                   {"K", Message::tr("Move limit (K)"), moveLimitRange},
                   {"M", Message::tr("Wanted total (M)"), {0, 2'000'000'000}}},
        .example = "7 10 5 12",
        .read = read,
        .spell = spell,
        .judges = {baekjoon(), usaco()},
        .hardInputs = {"99 100 100 25", "99 100 100 50", "99 100 100 150", "1 100 100 50", "1 100 99 50",
                       "98 100 100 199", "61 100 100 131"},
    };
    return problem;
}

} // namespace decant
