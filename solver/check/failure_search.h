#pragma once

#include "solver/check/trials.h"

namespace decant {

/// The inputs for so many runs: single cases and, where the judge gives several at once, some batches.
std::vector<Numbers> chooseInputs(const CaseSpace& space, std::size_t count, std::uint64_t seed);

/// Tries the inputs in order, and shrinks the first that fails. `onFailure` is called before that, and may
/// throw.
std::optional<Numbers> smallestFailure(Trials& trials, std::vector<Numbers> inputs,
                                       const std::function<void(const Attempt&)>& onFailure);

} // namespace decant
