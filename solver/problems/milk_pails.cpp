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
            .site = baekjoonSite(2, 512),
            .sample = "14 50 2 32"};
}

Judge usaco() {
    Judge judge = baekjoon();
    judge.name = "pails";
    judge.title = Message::tr("USACO Silver Milk Pails");
    judge.site = usacoSite();
    return judge;
}

/// USACO's Bronze problem of the same name, and with the same files: the most up to M that pails of X and Y
/// add up to.
Lookalike bronze() {
    return {.title = Message::tr("USACO Bronze Milk Pails"),
            .inputs = {{17, 25, 77}, {4, 6, 15}, {5, 9, 31}, {7, 11, 20}, {6, 10, 45}},
            .answer = [](std::span<const std::int64_t> input) {
                std::int64_t most = 0;
                for (std::int64_t fromX = 0; fromX <= input[2]; fromX += input[0])
                    most = std::max(most, input[2] - (input[2] - fromX) % input[1]);
                return most;
            }};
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
        .lookalikes = {bronze()},
        .hardInputs = {"99 100 100 50", "1 100 100 50", "100 100 2 200"},
    };
    return problem;
}

} // namespace decant
