#pragma once

#include "solver/problems/formats/format.h"

namespace decant {

/// The way in which a judge has the moves of two jugs listed, one a line.
struct MoveList {
    /// What stands above the moves. The value is how many numbers that is.
    enum class Head { Nothing = 0, Count = 1, CountAndWater = 2 };

    /// Fill A, fill B, empty A, empty B, pour A into B, pour B into A.
    std::array<std::string_view, possibleMoveCount(2)> names;
    Head head = Head::Nothing;
    std::string_view lastLine{}; ///< Which a list with no head needs.
    std::string_view noWay = "impossible";
    bool mustBeBest = true;
    bool allowsIdleMoves = true; ///< Those that move no water.
    /// For a judge that is not known to refuse a list that ends elsewhere: the note on one that passes.
    Message (*noteOnOtherEnd)(const Task& task, const State& end) = nullptr;
};

/// Any list that the judge allows is accepted, by replaying it.
std::shared_ptr<const Format> asList(const MoveList& list);

} // namespace decant
