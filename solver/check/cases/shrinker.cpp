#include "solver/check/cases/shrinker.h"

#include <bit>
#include <cassert>
#include <climits>

namespace decant {
namespace {

using Fails = std::function<bool(const Numbers&)>;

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
    // Bisects for the most that they can go down by. A rule such as "coprime" leaves gaps among the legal
    // inputs, so each probe moves on to the next legal one.
    const auto furthest = [&](std::int64_t bad, const Fails& isGood) {
        constexpr std::int64_t widestGap = 64;
        std::int64_t good = 0;
        while (bad - good > 1) {
            const std::int64_t middle = (good + bad) / 2;
            const std::int64_t end = std::min(bad, middle + widestGap);
            std::int64_t by = middle;
            while (by < end && !space.taskOf(lowered(by)))
                ++by;
            if (by < end && isGood(lowered(by)))
                good = by;
            else
                bad = middle;
        }
        return good;
    };
    const std::int64_t slack = furthest(std::ranges::max(numbers) + 1, [](const Numbers&) { return true; });
    if (slack == 0 || fails(lowered(slack)))
        return lowered(slack);
    return lowered(furthest(slack, fails));
}

Numbers shrinkByHalving(const CaseSpace& space, Numbers numbers, int mostHalvings, const Fails& fails) {
    assert(space.taskOf(numbers));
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
    assert(space.taskOf(numbers));
    for (Numbers before; before != numbers;) {
        before = numbers;
        for (const unsigned set : fieldSets(numbers.size()))
            numbers = lowerTogether(space, numbers, set, fails);
    }
    return numbers;
}

/// Among tiny inputs faults come and go with divisibility, so there the smaller ones are tried one by one.
std::optional<Numbers> amongSmallest(const CaseSpace& space, const Numbers& numbers,
                                     const FirstFailing& firstFailing) {
    std::vector<Numbers> smaller = space.smallest(std::ranges::max(numbers) <= 50 ? 200 : 0);
    std::erase_if(smaller, [&](const Numbers& other) { return !isSmaller(other, numbers); });
    return firstFailing(smaller);
}

} // namespace

Numbers shrink(const CaseSpace& space, Numbers failing, const FirstFailing& firstFailing) {
    const Fails fails = [&](const Numbers& numbers) { return firstFailing({numbers}).has_value(); };
    if (const std::optional<Numbers> least = amongSmallest(space, failing, firstFailing))
        return *least;
    failing = shrinkByBisection(space, shrinkByHalving(space, failing, INT_MAX, fails), fails);
    return amongSmallest(space, failing, firstFailing).value_or(failing);
}

Numbers shrinkRoughly(const CaseSpace& space, Numbers failing, const FirstFailing& firstFailing) {
    const Fails fails = [&](const Numbers& numbers) { return firstFailing({numbers}).has_value(); };
    if (const std::optional<Numbers> least = amongSmallest(space, failing, firstFailing))
        return *least;
    failing = shrinkByHalving(space, failing, 2, fails);
    return amongSmallest(space, failing, firstFailing).value_or(failing);
}

} // namespace decant
