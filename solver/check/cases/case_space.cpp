#include "solver/check/cases/case_space.h"

#include "solver/text/numbers.h"

#include <cassert>
#include <functional>
#include <numeric>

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

std::vector<Numbers> CaseSpace::hardInputs() const {
    std::vector<Numbers> inputs;
    for (const std::string_view input : problem_.hardInputs) {
        if (Numbers numbers = numbersIn(input); taskOf(numbers))
            inputs.push_back(std::move(numbers));
    }
    return inputs;
}

} // namespace decant
