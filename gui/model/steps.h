#pragma once

#include "solver/search/trace.h"

namespace decant {

enum class StepSize { ByLayer, ByState, ByMove };

/// One move tried on the state being expanded.
struct Attempt {
    enum class Result { New, AlreadySeen, NoChange };

    Move move;
    State next;
    Result result;
};

/// The search at one position of the cursor. The queue is the states from `taken` up to `seen`.
struct Moment {
    StateId taken = 0;
    StateId seen = 1;
    StateId firstNew = 0; ///< The states from here up to `seen` were found by the last step.
    int layer = 0;        ///< Of the next work to do; the trace's layer count at the end.
    bool isEnd = false;
    std::optional<StateId> current{}; ///< Being expanded, when stepping by state or move.
    bool atMoveLimit = false;         ///< The current state is taken but not expanded.
    bool isMidState = false;          ///< The current state has moves left to try.
    std::vector<Attempt> attempts{};  ///< Those of the last step.

    StateId queueLength() const { return seen - taken; }
};

/// Numbers the cursor's positions for one step size. Nothing is recorded for them: each moment is worked
/// out from the trace in O(log n), so a jump costs the same as a step.
class Steps {
public:
    Steps(const Trace& trace, StepSize size);

    /// The position where the queue has run dry. The first is 0.
    std::int64_t last() const;
    Moment at(std::int64_t step) const;

    /// Where the queue is exactly this layer.
    std::int64_t atLayer(int layer) const;
    /// The last position that has expanded no more than this many states.
    std::int64_t afterExpanding(StateId count) const;
    /// The position at or just before a moment of another step size.
    std::int64_t nearest(const Moment& moment) const;

private:
    const Trace* trace_;
    StepSize size_;
    std::vector<Move> moves_;
    StateId expandable_;
};

} // namespace decant
