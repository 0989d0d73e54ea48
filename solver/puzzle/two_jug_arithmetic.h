#pragma once

#include "solver/puzzle/puzzle.h"

namespace decant {

/// The fewest moves from two empty jugs to the goal amounts, with all moves allowed; none if the goal
/// cannot be reached. O(log capacity).
std::optional<std::int64_t> fewestTwoJugMoves(const State& capacity, const State& goal);

} // namespace decant
