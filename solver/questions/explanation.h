#pragma once

#include "solver/questions/solution.h"
#include "solver/text/message.h"

namespace decant {

/// "(3, 0)"
std::string nameOfState(const Solution& solution, StateId id);

/// Why no state of the solution's trace meets a goal.
Message whyNotMet(const Solution& solution, const Goal& goal);

/// Why there is no path to the target or, if there is no target, to the goal.
Message whyNoPath(const Solution& solution);

/// Why a search did not get as far as it was asked to, or would not.
Message whyStopped(const Solution& solution);

} // namespace decant
