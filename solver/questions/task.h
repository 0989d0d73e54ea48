#pragma once

#include "solver/puzzle/goal.h"
#include "solver/search/strategy.h"

namespace decant {

struct Problem;
class Question;

/// The fewest moves to the goal.
const Question& fewestMoves();
/// The least water moved on the way to the goal, in a puzzle with no move limit.
const Question& leastWater();
/// The least difference between the total and the goal's value, in two jugs that start empty.
const Question& closestTotal();
/// The largest amount up to the goal's value that any jug can hold, and the least water moved for that. Some
/// jug must start empty, and there is no move limit.
const Question& closestAmount();
/// Each amount that the last jug holds in a goal state. No two goal states may have the same amount.
const Question& everyAmount();

/// One input of one problem.
struct Task {
    const Problem* problem = nullptr;
    Puzzle puzzle{};
    const Question* question = &fewestMoves();
    Goal goal{};

    bool isGoal(const State& state) const { return goal.matches(state, puzzle.jugCount); }
    /// The search that gives the answer.
    Strategy ownStrategy() const;
    int lastJug() const { return puzzle.jugCount - 1; }

    bool operator==(const Task&) const = default;
};

} // namespace decant
