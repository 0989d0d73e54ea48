#pragma once

#include "solver/questions/solution.h"
#include "solver/text/message.h"

namespace decant {

/// Why a state is not in the solution's trace.
Message whyNotReached(const Solution& solution, const State& state);

/// Why a known answer is what it is, with the user's own numbers.
Message explainAnswer(const Solution& solution);

/// Why there is no path to a chosen state or, if none was chosen, to the goal.
Message whyNoPath(const Solution& solution, const std::optional<State>& target);

/// Why a solution has no trace.
Message whyNotSearched(const Solution& solution);

} // namespace decant
