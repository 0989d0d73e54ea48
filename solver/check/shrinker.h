#pragma once

#include "solver/check/cases.h"

namespace decant {

/// Whether the program fails a legal input in the way that is being shrunk.
using Fails = std::function<bool(const Numbers&)>;

/// Halves every number for as long as the input still fails, at most so many times.
Numbers shrinkByHalving(const CaseSpace& space, Numbers numbers, int mostHalvings, const Fails& fails);

/// Lowers numbers, alone and together, until none can go down to the next legal input.
Numbers shrinkByBisection(const CaseSpace& space, Numbers numbers, const Fails& fails);

} // namespace decant
