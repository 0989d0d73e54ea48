#pragma once

#include "solver/search/trace.h"

#include <functional>
#include <span>

namespace decant {

/// One row of a path: a state and how it was reached.
struct Step {
    int number = 0;
    State state{};
    std::optional<Move> move{}; ///< None for the start.
    Amount amount = 0;
};

/// The step that leads from one state to the next; from a state to itself, the start.
Step stepBetween(const Puzzle& puzzle, int number, const State& before, const State& after);

/// All that the moves from each of these states to the next shift.
std::int64_t waterAlong(const Puzzle& puzzle, std::span<const State> states);

/// The path to a state of a trace, through its parents. It keeps only every 256th state and
/// finds the others through their parents, so twenty million moves take 300 KB.
class Path {
public:
    /// O(moves).
    Path(Trace trace, StateId end);

    StateId end() const { return landmarks_.back(); }
    int moveCount() const { return moveCount_; }
    /// All that its moves shift. O(moves).
    std::int64_t water() const;

    /// The states from one step to another, both included. O(last - first + 256).
    std::vector<StateId> ids(int first, int last) const;
    std::vector<Step> steps(int first, int last) const;

    /// The last row whose state passes a test that the start passes, and no state after one that fails.
    int lastRowWhere(const std::function<bool(StateId)>& passes) const;

private:
    static constexpr int spacing = 256;

    Trace trace_;
    int moveCount_;
    std::vector<StateId> landmarks_;
};

} // namespace decant
