#pragma once

#include "solver/puzzle/goal.h"

#include <cstdlib>

namespace decant {

struct Problem;

enum class Question {
    FewestMoves,  ///< to the goal
    ClosestTotal, ///< to the goal's value, as a difference
    EveryAmount,  ///< that the last jug holds in goal states
};

/// One input of one problem.
struct Task {
    const Problem* problem = nullptr;
    Puzzle puzzle{};
    Question question = Question::FewestMoves;
    Goal goal{};

    bool isGoal(const State& state) const { return goal.matches(state, puzzle.jugCount); }
    int lastJug() const { return puzzle.jugCount - 1; }
    std::int64_t differenceAt(const State& state) const { return std::abs(goal.value - totalOf(state)); }

    bool operator==(const Task&) const = default;
};

} // namespace decant
