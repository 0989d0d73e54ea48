#include "solver/check/cases/case_space.h"

#include "solver/questions/solver.h"
#include "solver/search/path.h"
#include "solver/text/numbers.h"

#include <cassert>
#include <numeric>
#include <random>
#include <set>

namespace decant {
namespace {

std::int64_t sumOf(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

Numbers numbersIn(std::string_view input) {
    Numbers numbers;
    for (const std::string_view word : splitNumbers(input))
        numbers.push_back(std::stoll(std::string(word)));
    return numbers;
}

int order(std::int64_t a, std::int64_t b) {
    return (a > b ? 1 : 0) - (a < b ? 1 : 0);
}

/// The ways in which inputs can differ that a program's mistakes tend to depend on.
std::vector<int> traitsOf(const Numbers& numbers, const Task& task) {
    const Solution solution = solve(task, Need::Everything);
    const auto matters = [&](const auto& change) {
        Task other = task;
        change(other.puzzle);
        return solve(other, Need::Answer).answer != solution.answer ? 1 : 0;
    };
    const auto limitMovedBy = [](int moves) {
        return [moves](Puzzle& puzzle) {
            puzzle.moveLimit = puzzle.moveLimit ? std::optional(*puzzle.moveLimit + moves) : std::nullopt;
        };
    };
    const int answerLayer = solution.decidingState ? solution.trace->layerOf(*solution.decidingState)
                                                   : solution.trace->layerCount();
    std::vector<int> traits{static_cast<int>(std::min<std::int64_t>(*solution.answer, 4)),
                            std::min(answerLayer, 8),
                            commonDivisor(task.puzzle) > 1 ? 1 : 0,
                            matters([](Puzzle& puzzle) { puzzle.allowed.empty = false; }),
                            matters(limitMovedBy(1)),
                            matters(limitMovedBy(-1))};
    for (std::size_t a = 0; a < numbers.size(); ++a) {
        traits.push_back(numbers[a] == 0 ? 1 : 0);
        for (std::size_t b = 0; b < a; ++b)
            traits.push_back(order(numbers[a], numbers[b]));
    }
    const Path path(*solution.trace, solution.answerState.value_or(0));
    const std::vector<Step> steps = path.steps(0, path.moveCount());
    traits.push_back(order(totalOf(steps.back().state), task.goal.value));
    for (const Move move : movesOf(task.puzzle))
        traits.push_back(std::ranges::count(steps, std::optional(move), &Step::move) > 0 ? 1 : 0);
    return traits;
}

/// Mostly modest numbers, which run quickly, and often one that repeats another or is at its least.
/// The standard distributions differ between libraries, so a seed's cases are made from the raw engine.
Numbers randomNumbers(const std::vector<Range>& limits, std::mt19937_64& random) {
    const auto below = [&](std::int64_t count) { return static_cast<std::int64_t>(random() % count); };
    const std::int64_t scale =
        std::array{12, 12, 30, 30, 100, 100, 200, 200, 200, 1000, 1000, 3000, 10'000, 100'000}[below(14)];
    Numbers numbers;
    for (const Range range : limits) {
        // A goal, which may be 0, is only reachable when some jug is empty or full.
        const bool snaps = below(range.least == 0 ? 2 : 12) == 0;
        if (snaps && !numbers.empty() && below(3) > 0)
            numbers.push_back(numbers[below(std::ssize(numbers))]);
        else
            numbers.push_back(
                range.least +
                (snaps ? 0 : below(std::clamp(scale, range.least, range.most) - range.least + 1)));
    }
    return numbers;
}

} // namespace

bool isSmaller(const Numbers& a, const Numbers& b) {
    return sumOf(a) != sumOf(b) ? sumOf(a) < sumOf(b) : a < b;
}

CaseSpace::CaseSpace(const Problem& problem, const Judge& judge) : problem_(problem), judge_(judge) {
    assert(judge.limits.size() == problem.fields.size());
    assert(taskOf(sample()));
}

std::optional<Task> CaseSpace::taskOf(const Numbers& numbers) const {
    assert(numbers.size() == judge_.limits.size());
    std::vector<std::string> texts;
    for (std::size_t field = 0; field < numbers.size(); ++field) {
        if (!judge_.limits[field].contains(numbers[field]))
            return std::nullopt;
        texts.push_back(std::to_string(numbers[field]));
    }
    try {
        const Task task = problem_.read(std::vector<std::string_view>(texts.begin(), texts.end()));
        return withinLimitsOf(judge_, task) ? std::optional(task) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

Numbers CaseSpace::sample() const {
    return numbersIn(judge_.sample);
}

std::vector<Numbers> CaseSpace::smallest(std::size_t count) const {
    std::vector<Numbers> found;
    const std::vector<Range>& limits = judge_.limits;
    Numbers numbers(limits.size());
    const std::function<void(std::size_t, std::int64_t)> share = [&](std::size_t field, std::int64_t left) {
        if (field + 1 == numbers.size()) {
            numbers[field] = left;
            if (found.size() < count && taskOf(numbers))
                found.push_back(numbers);
            return;
        }
        const std::int64_t most = std::min(left, limits[field].most);
        for (numbers[field] = limits[field].least; numbers[field] <= most; ++numbers[field])
            share(field + 1, left - numbers[field]);
    };
    std::int64_t largestSum = 0;
    for (const Range range : limits)
        largestSum += range.most;
    for (std::int64_t sum = 0; sum <= largestSum && found.size() < count; ++sum)
        share(0, sum);
    return found;
}

std::vector<Numbers> CaseSpace::ofEachKind() const {
    constexpr std::size_t poolSize = 2500;
    // First the inputs that show a trait for the first time, then those that bring two together.
    std::vector<Numbers> newTrait;
    std::vector<Numbers> newPair;
    std::set<std::array<int, 4>> known;
    for (const Numbers& numbers : smallest(poolSize)) {
        const std::vector<int> traits = traitsOf(numbers, *taskOf(numbers));
        bool hasNewTrait = false;
        bool hasNewPair = false;
        for (int a = 0; a < std::ssize(traits); ++a) {
            hasNewTrait |= known.insert({a, traits[a], a, traits[a]}).second;
            for (int b = 0; b < a; ++b)
                hasNewPair |= known.insert({a, traits[a], b, traits[b]}).second;
        }
        if (hasNewTrait)
            newTrait.push_back(numbers);
        else if (hasNewPair)
            newPair.push_back(numbers);
    }
    newTrait.insert(newTrait.end(), newPair.begin(), newPair.end());
    return newTrait;
}

std::vector<Numbers> CaseSpace::extremes() const {
    std::vector<Numbers> all;
    for (std::size_t corner = 0; corner < std::size_t{1} << judge_.limits.size(); ++corner) {
        Numbers& numbers = all.emplace_back();
        for (std::size_t field = 0; field < judge_.limits.size(); ++field)
            numbers.push_back((corner >> field & 1) != 0 ? judge_.limits[field].most
                                                         : judge_.limits[field].least);
    }
    std::ranges::sort(all, isSmaller);
    for (const std::string_view input : problem_.hardInputs)
        all.push_back(numbersIn(input));
    return all;
}

std::vector<Numbers> CaseSpace::choose(std::size_t count, std::uint64_t seed) const {
    std::vector<Numbers> chosen;
    std::set<Numbers> taken;
    const auto takeUpTo = [&](std::size_t size, const std::vector<Numbers>& candidates) {
        for (const Numbers& numbers : candidates) {
            if (chosen.size() < size && taskOf(numbers) && taken.insert(numbers).second)
                chosen.push_back(numbers);
        }
    };
    takeUpTo(count, {sample()});
    takeUpTo(count, smallest(count / 12));
    const std::vector<Numbers> kinds = ofEachKind();
    takeUpTo(std::max<std::size_t>(50, count / 6), kinds);
    takeUpTo(count, extremes());
    takeUpTo(count * 3 / 5, kinds);
    // Where the judge has few inputs, chance may never find enough new ones.
    std::mt19937_64 random(seed);
    for (std::size_t draw = 0; draw < 100 * count && chosen.size() < count; ++draw)
        takeUpTo(count, {randomNumbers(judge_.limits, random)});
    takeUpTo(count, smallest(count));
    return chosen;
}

} // namespace decant
