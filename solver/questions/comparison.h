#pragma once

#include "solver/questions/solution.h"
#include "solver/text/message.h"

namespace decant {

/// What another search has found, beside the problem's answer.
struct Comparison {
    Message words{};     ///< Empty until both are known.
    bool isMiss = false; ///< A move limit has kept depth-first from the answer.
};

/// How the water on another search's path to its answer compares with the least. O(moves).
Message compareWater(const Solution& truth, const Solution& found);

/// O(moves), and O(states) for a miss.
Comparison compareWithTruth(const Solution& truth, const Solution& found);

} // namespace decant
