#include "solver/check/shrinker.h"

#include <bit>

namespace decant {
namespace {

/// Each set of fields as a bit mask, single fields first. Some must move together, like a goal and the
/// capacity that it equals.
std::vector<unsigned> fieldSets(std::size_t fieldCount) {
    std::vector<unsigned> sets;
    for (unsigned set = 1; set < 1U << fieldCount; ++set)
        sets.push_back(set);
    std::ranges::stable_sort(sets, {}, [](unsigned set) { return std::popcount(set); });
    return sets;
}

Numbers lowerTogether(const CaseSpace& space, const Numbers& numbers, unsigned set, const Fails& fails) {
    const auto lowered = [&](std::int64_t by) {
        Numbers lower = numbers;
        for (std::size_t field = 0; field < lower.size(); ++field)
            lower[field] -= (set >> field & 1) != 0 ? by : 0;
        return lower;
    };
    const auto furthest = [](std::int64_t good, std::int64_t bad, const auto& isGood) {
        while (bad - good > 1) {
            const std::int64_t middle = (good + bad) / 2;
            (isGood(middle) ? good : bad) = middle;
        }
        return good;
    };
    const std::int64_t slack = furthest(0, std::ranges::max(numbers) + 1,
                                        [&](std::int64_t by) { return space.taskOf(lowered(by)); });
    if (slack == 0 || fails(lowered(slack)))
        return lowered(slack);
    return lowered(furthest(0, slack, [&](std::int64_t by) { return fails(lowered(by)); }));
}

} // namespace

Numbers shrinkByHalving(const CaseSpace& space, Numbers numbers, int mostHalvings, const Fails& fails) {
    for (; mostHalvings > 0; --mostHalvings) {
        Numbers half = numbers;
        for (std::size_t field = 0; field < half.size(); ++field)
            half[field] = std::max(space.judge().limits[field].least, half[field] / 2);
        if (half == numbers || !space.taskOf(half) || !fails(half))
            break;
        numbers = half;
    }
    return numbers;
}

Numbers shrinkByBisection(const CaseSpace& space, Numbers numbers, const Fails& fails) {
    for (Numbers before; before != numbers;) {
        before = numbers;
        for (const unsigned set : fieldSets(numbers.size()))
            numbers = lowerTogether(space, numbers, set, fails);
    }
    return numbers;
}

} // namespace decant
