#pragma once

#include "solver/problems/message.h"
#include "solver/problems/solution.h"

namespace decant {

/// Why no number of moves leads to a state, if arithmetic alone shows it; otherwise empty.
Message whyImpossible(const Puzzle& puzzle, const State& state);

/// Why a state is not in the solution's trace.
Message whyNotReached(const Solution& solution, const State& state);

/// Why a known answer is what it is, with the user's own numbers.
Message explainAnswer(const Solution& solution);

/// Why a solution has no trace.
Message whyNotSearched(const Solution& solution);

} // namespace decant
