#pragma once

#include "solver/search/trace.h"

namespace decant {

/// Lists the stack or the heap as it was at any moment of a trace. Two ways never swap places while they
/// wait, so one order of all the ways serves every moment.
class FrontierOrder {
public:
    /// For a search that is not breadth-first. O(ways), times their logarithm for a heap.
    explicit FrontierOrder(Trace trace);

    /// The first so many of the states that waited once there were so many ways and so many states had been
    /// taken. It skips each block of ways in which none waited then.
    std::vector<StateId> first(int count, WayId ways, Turn taken) const;

private:
    static constexpr WayId blockSize = 128;

    struct Block {
        WayId firstMade = INT32_MAX;
        WayId lastReplacement = -1;
        Turn lastTurn = -1; ///< Of the ways that were not replaced.
    };

    WayId wayAt(WayId place) const {
        return sorted_.empty() ? trace_.wayCount() - 1 - place : sorted_[place];
    }

    Trace trace_;
    std::vector<WayId> sorted_; ///< Of a heap. A stack's order is the latest first.
    std::vector<Block> blocks_;
};

} // namespace decant
