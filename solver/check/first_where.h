#pragma once

#include "solver/check/run/containment.h"

namespace decant {

/// Whether the item at an index is wanted. It is told to stop once an earlier one is.
using IndexTest = std::function<bool(std::size_t index, const ShouldStop& shouldStop)>;

/// Tests on all cores, but gives the index that testing in order would. Throws what the test throws.
std::optional<std::size_t> firstWhere(std::size_t count, const IndexTest& isWanted,
                                      const ShouldStop& shouldStop);

} // namespace decant
