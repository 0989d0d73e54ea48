#pragma once

#include "solver/search/engine.h"
#include "solver/search/trace.h"

namespace decant {

/// In a space too large to number, a search may find this many states.
constexpr StateId mostHashedStates = 4'000'000;

/// How a search remembers the states that it has seen. Both give the same trace.
enum class StoreKind { Dense, Hash };

/// Dense if the space is small enough to number. O(1).
StoreKind storeFor(const Puzzle& puzzle);

/// One run of the loop in breadth_first.h, which can be left and taken up again, on any one thread at a time.
/// O(states × moves) in all. After a std::bad_alloc it cannot go on, but its trace still holds.
class Search {
public:
    explicit Search(const Puzzle& puzzle) : Search(puzzle, storeFor(puzzle)) {}
    Search(const Puzzle& puzzle, StoreKind store);

    const Trace& trace() const { return trace_; }

    /// False once it is finished, or has found more states than it may.
    bool canGoOn() const { return engine_ != nullptr; }

    /// Searches for a millisecond or so.
    void advance();

private:
    Trace trace_;
    StateId mostStates_ = INT32_MAX;
    std::unique_ptr<Engine> engine_;
    std::optional<Queue> queue_;
};

} // namespace decant
