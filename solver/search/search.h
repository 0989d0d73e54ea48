#pragma once

#include "solver/search/id_store.h"
#include "solver/search/trace.h"

namespace decant {

/// A search may find this many states, unless it is breadth-first in a space that is small enough to number.
constexpr StateId mostFoundStates = 4'000'000;

/// Dense if the space is small enough to number. O(1).
StoreKind storeFor(const Puzzle& puzzle, Strategy strategy = Strategy::BreadthFirst);

/// One run of the loop in loop.h, which can be left and taken up again, on any one thread at a time.
/// O(states × moves) in all. After a std::bad_alloc it cannot go on, but its trace still holds.
class Search {
public:
    /// Only A* looks at the goal. A search that weighs water needs a puzzle with no move limit.
    explicit Search(const Puzzle& puzzle, Strategy strategy = Strategy::BreadthFirst, const Goal& goal = {})
        : Search(puzzle, strategy, goal, storeFor(puzzle, strategy)) {}
    Search(const Puzzle& puzzle, Strategy strategy, const Goal& goal, StoreKind store);

    const Trace& trace() const { return trace_; }

    /// False once it is finished, or has found more states than it may.
    bool canGoOn() const { return engine_ != nullptr; }

    /// Searches for a millisecond or so, or takes so many states if that is less.
    void advance(int mostTaken = INT32_MAX);

private:
    Trace trace_;
    StateId mostStates_ = mostFoundStates;
    std::unique_ptr<Engine> engine_;
};

} // namespace decant
