#include "solver/check/cases/shrinker.h"

#include "solver/check/cases/descent.h"

#include <bit>
#include <cassert>

namespace decant {
namespace {

/// Once an input is among so many of the smallest, all that are smaller are tried one by one.
constexpr std::size_t sweepCount = 200;

/// Each set of fields as a bit mask, single fields first. Some must move together, like a goal and the
/// capacity that it equals.
std::vector<unsigned> fieldSets(std::size_t fieldCount) {
    std::vector<unsigned> sets;
    for (unsigned set = 1; set < 1U << fieldCount; ++set)
        sets.push_back(set);
    std::ranges::stable_sort(sets, {}, [](unsigned set) { return std::popcount(set); });
    return sets;
}

/// Those that are legal and smaller than the numbers, in ascending order and without repeats.
std::vector<Numbers> below(const Numbers& numbers, std::vector<Numbers> inputs, const CaseSpace& space) {
    std::erase_if(inputs,
                  [&](const Numbers& other) { return !isSmaller(other, numbers) || !space.taskOf(other); });
    std::ranges::sort(inputs, isSmaller);
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    return inputs;
}

/// The inputs that differ by at most one in each number.
std::vector<Numbers> around(const Numbers& numbers) {
    std::vector<Numbers> nearby{numbers};
    for (std::size_t field = 0; field < numbers.size(); ++field) {
        for (Numbers other : std::vector(nearby)) {
            for (const int step : {-1, 1}) {
                other[field] = numbers[field] + step;
                nearby.push_back(other);
            }
        }
    }
    return nearby;
}

/// The input at a half, a quarter and so on of its size. Numbers that differed still differ where they can,
/// since a fault seldom survives their becoming equal.
std::vector<Numbers> halvingsOf(const Numbers& numbers, const CaseSpace& space) {
    std::vector<Numbers> halvings;
    for (int shift = 1; std::ranges::max(numbers) >> shift > 1; ++shift) {
        Numbers half = numbers;
        for (std::int64_t& number : half)
            number = std::max(number >> shift, std::min<std::int64_t>(number, 1));
        const auto likeness = [&](const Numbers& other) {
            int score = 0;
            for (std::size_t a = 0; a < numbers.size(); ++a) {
                score -= other[a] != half[a] ? 1 : 0;
                for (std::size_t b = 0; b < numbers.size(); ++b)
                    score += (other[a] < other[b]) == (numbers[a] < numbers[b]) ? 4 : 0;
            }
            return score;
        };
        if (const std::vector<Numbers> nearby = below(numbers, around(half), space); !nearby.empty())
            halvings.push_back(std::ranges::max(nearby, {}, likeness));
    }
    return below(numbers, halvings, space);
}

/// Two numbers swapped, or one raised by one while another goes down: ways out of a dead end.
std::vector<Numbers> sidestepsOf(const Numbers& numbers) {
    std::vector<Numbers> inputs;
    for (std::size_t a = 0; a < numbers.size(); ++a) {
        for (std::size_t b = 0; b < numbers.size(); ++b) {
            Numbers other = numbers;
            std::swap(other[a], other[b]);
            inputs.push_back(other);
            for (const std::int64_t lower : {numbers[b] - 1, numbers[b] - 2, numbers[b] / 2}) {
                other = numbers;
                ++other[a];
                other[b] = lower;
                inputs.push_back(other);
            }
        }
    }
    return inputs;
}

} // namespace

Numbers shrink(const CaseSpace& space, Numbers failing, const FirstFailing& firstFailing) {
    assert(space.taskOf(failing));
    const std::vector<Numbers> smallest = space.smallest(sweepCount);
    const auto firstOf = [&](const std::vector<Numbers>& inputs) {
        return firstFailing(below(failing, inputs, space));
    };
    const auto isSwept = [&] { return !isSmaller(smallest.back(), failing); };

    // Without a bound, sidesteps can creep along an edge for a thousand runs.
    constexpr int mostSidesteps = 3;
    int sidesteps = 0;
    for (Numbers before; before != failing && !isSwept();) {
        before = failing;
        failing = firstOf(halvingsOf(failing, space)).value_or(failing);
        for (const unsigned fields : fieldSets(failing.size())) {
            if (!isSwept())
                failing = lowerTogether(space, failing, fields, firstFailing);
        }
        if (failing == before && !isSwept() && ++sidesteps <= mostSidesteps)
            failing = firstOf(sidestepsOf(failing)).value_or(failing);
    }
    return isSwept() ? firstOf(smallest).value_or(failing) : failing;
}

Numbers shrinkRoughly(const CaseSpace& space, const Numbers& failing, const FirstFailing& firstFailing) {
    assert(space.taskOf(failing));
    constexpr std::size_t tinyCount = 60;
    if (const std::optional<Numbers> tiny = firstFailing(below(failing, space.smallest(tinyCount), space)))
        return *tiny;
    // The first halving that fails may do so only just, so the answer is one twice as large.
    std::vector<Numbers> halvings = halvingsOf(failing, space);
    const std::optional<Numbers> first = firstFailing(halvings);
    std::erase_if(halvings, [&](const Numbers& numbers) { return !first || !isSmaller(*first, numbers); });
    return firstFailing(halvings).value_or(failing);
}

} // namespace decant
