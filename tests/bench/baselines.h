#pragma once

#include "solver/puzzle/puzzle.h"

namespace decant::bench {

// Searches as a strong contestant writes them. Each records distances only, and returns how many states
// it found.

std::int64_t borderArraySearch(int capacityA, int capacityB);
std::int64_t hashMapSearch(const Puzzle& puzzle);

} // namespace decant::bench
