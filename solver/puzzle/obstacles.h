#pragma once

#include "solver/puzzle/goal.h"

namespace decant {

/// A rule by which no number of moves leads to a goal.
struct Obstacle {
    enum class Kind {
        OddToHalve,
        CommonDivisor, ///< Every amount is a multiple of it.
        MoreThanItsJugHolds,
        MoreThanJugsHold,
        TotalCannotRise,  ///< No jug may be filled.
        TotalCannotFall,  ///< No jug may be emptied.
        NoJugEmptyOrFull, ///< Every move leaves one so.
    };

    Kind kind;
    std::int64_t amount = 0; ///< What the goal needs, and the rule forbids.
    int jug = 0;             ///< Where the rule is about one.
};

/// The first rule against the goal, if any. The move limit plays no part. O(jugs² + log capacity).
std::optional<Obstacle> obstacleTo(const Goal& goal, const Puzzle& puzzle);

} // namespace decant
