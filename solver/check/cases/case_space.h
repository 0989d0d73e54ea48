#pragma once

#include "solver/problems/problem.h"

namespace decant {

/// One input of a judge's problem.
using Numbers = std::vector<std::int64_t>;

/// The fewest single cases that a check runs.
constexpr std::size_t coreCaseCount = 64;

/// Smaller inputs come first: by their sum, then from the left.
bool isSmaller(const Numbers& a, const Numbers& b);

/// The inputs that a judge may give, so that a right program is never accused.
class CaseSpace {
public:
    /// The judge is one of the problem's; both must outlive this.
    CaseSpace(const Problem& problem, const Judge& judge);

    const Problem& problem() const { return problem_; }
    const Judge& judge() const { return judge_; }
    /// None if the judge would never give these numbers.
    std::optional<Task> taskOf(const Numbers& numbers) const;
    Numbers sample() const;

    /// The smallest inputs, in order; fewer if the judge has no more.
    std::vector<Numbers> smallest(std::size_t count) const;

    /// In the order to try them, the sample first; all that the judge has, if that is fewer. The first
    /// `coreCaseCount` are the same whatever the count, and reach the judge's limits.
    std::vector<Numbers> choose(std::size_t count, std::uint64_t seed) const;

private:
    std::vector<Numbers> hardInputs() const;

    const Problem& problem_;
    const Judge& judge_;
};

} // namespace decant
