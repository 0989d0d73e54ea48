#pragma once

#include "solver/puzzle/goal.h"
#include "solver/search/strategy.h"

namespace decant::bench {

/// Depth-first, Dijkstra or A* as a textbook has it, on the standard library, with a state packed in one
/// word. It keeps parents, runs to the end, and returns how many states it found.
std::int64_t textbookSearch(const Puzzle& puzzle, Strategy strategy, const Goal& goal);

} // namespace decant::bench
