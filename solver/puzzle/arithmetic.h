#pragma once

#include "solver/puzzle/goal.h"

namespace decant {

/// The number of moves to a goal that cannot be reached.
constexpr std::int64_t unreachable = -1;

/// The classic puzzle, which arithmetic can solve: two empty jugs, and all moves.
bool isTwoEmptyJugs(const Puzzle& puzzle);

/// The fewest moves to a goal within the move limit, where no search is needed to tell: the start meets it,
/// an obstacle rules it out, or the puzzle is two empty jugs with all moves, or a bottle to halve with two
/// cups. O(log capacity).
std::optional<std::int64_t> movesByArithmetic(const Goal& goal, const Puzzle& puzzle);

/// The moves that breadth-first search would find in two empty jugs, where the goal is an amount in one jug
/// or in either, and can be reached. O(moves).
std::vector<Move> shortestChainTo(const Goal& goal, const Puzzle& puzzle);

/// A search finds at least so many states on its way to a goal whose moves were counted by arithmetic.
std::int64_t leastStatesFor(std::int64_t moves);
/// The same for a search that runs to its end; 0 if arithmetic cannot tell.
std::int64_t leastStatesInAll(const Puzzle& puzzle);

} // namespace decant
