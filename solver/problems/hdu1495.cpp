#include "solver/problems/problem.h"

namespace decant {
namespace {

Task read(FieldTexts texts) {
    const auto field = [&](int number) { return readField(hdu1495(), texts, number); };
    const State capacity{field(0), field(1), field(2)};
    if (const std::int64_t both = std::int64_t{capacity[1]} + capacity[2]; both != capacity[0])
        throw Error(
            Message::tr("The bottle must hold as much as both cups: %1, not %2.").arg(both).arg(capacity[0]),
            0);
    return {.problem = &hdu1495(),
            .puzzle = {.jugCount = 3, .capacity = capacity, .start = {capacity[0]}, .allowed = pourOnly},
            .goal = {.kind = Goal::Kind::Halves, .value = capacity[0]}};
}

std::vector<std::string> spell(const Task& task) {
    const State& capacity = task.puzzle.capacity;
    return spellNumbers({capacity[0], capacity[1], capacity[2]});
}

Judge judge() {
    return {.name = "hdu1495",
            .title = Message::verbatim("HDU 1495"),
            .limits = {{2, 100}, {1, 99}, {1, 99}},
            .sample = "4 1 3",
            .format = inNumbers("NO")};
}

} // namespace

const Problem& hdu1495() {
    static const Problem problem{
        .name = "hdu1495",
        .title = Message::tr("Sharing the cola"),
        .question = Message::tr(
            "Bottle A starts full, and holds as much as cups B and C together. Only pour. How few moves leave half of it in each of two vessels?"),
        .fields = {{"S", Message::tr("Bottle A (S)"), capacityRange},
                   {"N", Message::tr("Cup B (N)"), capacityRange},
                   {"M", Message::tr("Cup C (M)"), capacityRange}},
        .example = "8 5 3",
        .cases = Problem::Cases::UntilZeros,
        .read = read,
        .spell = spell,
        .judges = {judge()},
        .hardInputs = {"100 49 51", "100 99 1", "100 1 99", "100 50 50", "99 49 50"},
    };
    return problem;
}

} // namespace decant
