#pragma once

#include "solver/problems/formats/move_list.h"

namespace decant {

/// Makes the moves of a printed list, up to the first that goes wrong.
class Replay {
public:
    /// The words are those of the moves alone.
    Replay(const MoveList& list, const Puzzle& puzzle, Words words);

    /// The move that is not one, or is not allowed.
    const std::optional<Cause>& fault() const { return fault_; }
    int moveCount() const { return steps_.back().number; }
    std::int64_t water() const { return water_; }
    const State& state() const { return steps_.back().state; }

    /// A bad move, shown with the steps that were made.
    Cause blame(Message sentence) const;

private:
    std::vector<Step> steps_;
    std::int64_t water_ = 0;
    std::optional<Cause> fault_;
};

} // namespace decant
