#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(threeJugs(), texts, number); };
    const State capacity{field(0), field(1), field(2)};
    return {
        .problem = &threeJugs(),
        .puzzle = {.jugCount = 3, .capacity = capacity, .start = {0, 0, capacity[2]}, .allowed = pourOnly},
        .question = &everyAmount(),
        .goal = {.amounts = {0, Goal::anyAmount, Goal::anyAmount}}};
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], capacity[2]});
}

Judge baekjoon() {
    return {.name = "2251",
            .title = Message::tr("Baekjoon 2251"),
            .limits = {{1, 200}, {1, 200}, {1, 200}},
            .site = baekjoonSite(2, 128),
            .sample = "8 9 10"};
}

Judge usaco() {
    return {.name = "milk3",
            .title = Message::tr("USACO Mother's Milk"),
            .limits = {{1, 20}, {1, 20}, {1, 20}},
            .site = usacoSite(),
            .sample = "8 9 10"};
}

} // namespace

const Problem& threeJugs() {
    static const Problem problem{
        .name = "three-jugs",
        .title = Message::tr("Three jugs"),
        .question = Message::tr(
            "C starts full, A and B empty. Only pour. Which amounts can C hold at a moment when A is empty?"),
        .fields = {{"A", Message::tr("Capacity of A"), capacityRange},
                   {"B", Message::tr("Capacity of B"), capacityRange},
                   {"C", Message::tr("Capacity of C"), capacityRange}},
        .example = "8 9 10",
        .read = read,
        .spell = spell,
        .judges = {baekjoon(), usaco()},
        .hardInputs = {"2 2 5", "9 11 20", "1 20 20", "20 1 20", "99 101 200", "1 200 200", "200 1 200"},
    };
    return problem;
}

} // namespace decant
