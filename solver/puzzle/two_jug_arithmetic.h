#pragma once

#include "solver/puzzle/puzzle.h"

namespace decant {

/// Whether the puzzle is the classic one, which arithmetic can solve: two empty jugs and all moves.
bool isTwoEmptyJugs(const Puzzle& puzzle);

/// The fewest moves in such a puzzle to a state that no obstacle rules out. O(log capacity).
std::int64_t fewestTwoJugMoves(const State& capacity, const State& goal);

} // namespace decant
