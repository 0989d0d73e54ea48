#include "solver/check/cases/batches.h"

namespace decant {
namespace {

using Cases = std::vector<Numbers>;

Cases split(const CaseSpace& space, const Numbers& input) {
    const auto width = std::ssize(space.judge().limits);
    Cases cases;
    for (auto at = input.begin(); at != input.end(); at += width)
        cases.emplace_back(at, at + width);
    return cases;
}

Numbers join(const Cases& cases) {
    Numbers input;
    for (const Numbers& numbers : cases)
        input.insert(input.end(), numbers.begin(), numbers.end());
    return input;
}

/// Each case alone, then the two halves, then all but one.
std::vector<Numbers> withFewerCases(const Cases& cases) {
    std::vector<Numbers> inputs = cases;
    const auto middle = cases.begin() + std::ssize(cases) / 2;
    inputs.push_back(join({cases.begin(), middle}));
    inputs.push_back(join({middle, cases.end()}));
    for (auto dropped = std::ssize(cases) - 1; dropped >= 0; --dropped) {
        Cases others = cases;
        others.erase(others.begin() + dropped);
        inputs.push_back(join(others));
    }
    return inputs;
}

} // namespace

std::size_t caseCountOf(const CaseSpace& space, const Numbers& input) {
    return input.size() / space.judge().limits.size();
}

std::vector<Task> casesIn(const CaseSpace& space, const Numbers& input) {
    std::vector<Task> tasks;
    for (const Numbers& numbers : split(space, input))
        tasks.push_back(*space.taskOf(numbers));
    return tasks;
}

std::vector<Numbers> chooseBatches(const CaseSpace& space, std::size_t count, std::uint64_t seed) {
    constexpr std::size_t casesInABatch = 8;
    constexpr std::int64_t largest = 200;
    if (space.problem().cases == Problem::Cases::One)
        return {};
    Cases modest = space.choose(count * casesInABatch, seed);
    std::erase_if(modest, [](const Numbers& numbers) { return std::ranges::max(numbers) > largest; });
    std::vector<Cases> batches(count);
    for (std::size_t index = 0; index < modest.size(); ++index)
        batches[index % count].push_back(modest[index]);
    std::vector<Numbers> inputs{join({space.sample(), space.sample()})};
    for (Cases& batch : batches) {
        // A large case leaves the most behind, and a small one after it meets all of that.
        if (inputs.size() % 2 == 0)
            std::ranges::reverse(batch);
        if (batch.size() > 1)
            inputs.push_back(join(batch));
    }
    return inputs;
}

Numbers fewestCases(const CaseSpace& space, Numbers failing, const FirstFailing& firstFailing) {
    for (Cases cases = split(space, failing); cases.size() > 1; cases = split(space, failing)) {
        const std::optional<Numbers> fewer = firstFailing(withFewerCases(cases));
        if (!fewer)
            break;
        failing = *fewer;
    }
    return failing;
}

Numbers shrinkBatch(const CaseSpace& space, const Numbers& failing, const FirstFailing& firstFailing) {
    Cases cases = split(space, fewestCases(space, failing, firstFailing));
    const auto shrinkTogether = [&](std::size_t first, std::size_t end) {
        const auto changedTo = [&](const Numbers& numbers) {
            Cases changed = cases;
            std::fill(changed.begin() + first, changed.begin() + end, numbers);
            return changed;
        };
        cases = changedTo(shrink(space, cases[first], [&](const Cases& candidates) {
            std::vector<Numbers> inputs;
            for (const Numbers& candidate : candidates)
                inputs.push_back(join(changedTo(candidate)));
            const std::optional<Numbers> found = firstFailing(inputs);
            return found ? std::optional(split(space, *found)[first]) : std::nullopt;
        }));
    };
    if (cases.size() > 1 && std::ranges::count(cases, cases.front()) == std::ssize(cases))
        shrinkTogether(0, cases.size());
    for (std::size_t end = cases.size(); end > 0; --end)
        shrinkTogether(end - 1, end);
    return fewestCases(space, join(cases), firstFailing);
}

} // namespace decant
