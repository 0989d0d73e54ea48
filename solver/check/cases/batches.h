#pragma once

#include "solver/check/cases/shrinker.h"

namespace decant {

// For a judge that gives many cases in one input. Such an input is its cases' numbers in a row.

std::size_t caseCountOf(const CaseSpace& space, const Numbers& input);
/// The tasks of a legal input, of one case or several.
std::vector<Task> casesIn(const CaseSpace& space, const Numbers& input);

/// Inputs of several modest cases each, so that a right Python program has time for them; none if the judge
/// gives one case at a time.
std::vector<Numbers> chooseBatches(const CaseSpace& space, std::size_t count, std::uint64_t seed);

/// The fewest of a failing input's cases that still fail, each shrunk. One case is shrunk like any other.
Numbers shrinkBatch(const CaseSpace& space, const Numbers& failing, const FirstFailing& firstFailing);
/// The same without shrinking the cases.
Numbers fewestCases(const CaseSpace& space, Numbers failing, const FirstFailing& firstFailing);

} // namespace decant
