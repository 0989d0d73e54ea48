#pragma once

#include "solver/check/visited/review.h"
#include "solver/check/visited/truth.h"

namespace decant {

/// The first thing wrong with a program's visits, which are as a Review has them. Throws Error if the true
/// search has not come far enough to tell.
std::optional<Cause> firstFault(const Truth& truth, const std::vector<Visit>& visits, Ending ending);

} // namespace decant
