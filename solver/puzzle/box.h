#pragma once

#include "solver/puzzle/puzzle.h"

namespace decant {

/// The states in which each jug holds from its low amount to its high one.
struct Box {
    State low{};
    State high{};

    /// The same with one jug's amount fixed.
    Box with(int jug, Amount amount) const {
        Box fixed = *this;
        fixed.low[jug] = amount;
        fixed.high[jug] = amount;
        return fixed;
    }
};

/// Shrinks each jug's range to what the others allow under a fixed total. False if nothing is left.
bool fitToTotal(Box& box, int jugCount, std::int64_t total);

/// The least and the most that each jug can hold: up to its capacity, unless the total is fixed.
Box boxOf(const Puzzle& puzzle);

} // namespace decant
