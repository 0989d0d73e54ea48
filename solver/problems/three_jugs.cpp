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

} // namespace

const Problem& threeJugs() {
    static const Problem problem{
        .name = "three-jugs",
        .aliases = {"2251", "milk3"},
        .fields = {{"A", Message::tr("Capacity of A"), capacityRange, {1, 200}},
                   {"B", Message::tr("Capacity of B"), capacityRange, {1, 200}},
                   {"C", Message::tr("Capacity of C"), capacityRange, {1, 200}}},
        .example = "8 9 10",
        .read = read,
        .spell = spell,
        .judge = Judge{.sample = "8 9 10",
                       .hardInputs = {"9 11 20", "19 20 20", "3 20 20", "19 18 20", "99 101 200",
                                      "199 198 200", "3 200 200", "77 123 200"},
                       .usacoName = "milk3",
                       .usacoLimit = 20},
    };
    return problem;
}

} // namespace decant
