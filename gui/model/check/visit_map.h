#pragma once

#include "solver/check/visited/review.h"

namespace decant {

/// The states that a program has printed, laid over the whole of the task's own search. They go by that
/// search's ids, which are the same every time that it is run.
class VisitMap {
public:
    static constexpr int mostStrays = 100;

    /// Runs that search. O(states + visits).
    VisitMap(const Task& task, const Review& review);

    /// The start counts even if it is not printed, since every search begins there.
    bool visits(StateId id) const { return isVisited_[id]; }
    /// The program's own count, if it printed one.
    std::optional<std::int64_t> movesTo(StateId id) const { return moves_[id]; }
    /// None if it printed no counts.
    std::optional<std::int64_t> mostMoves() const { return mostMoves_; }
    std::int64_t printedCount() const { return printedCount_; }

    /// The first thing wrong, if there is one.
    const std::optional<Cause>& cause() const { return cause_; }
    /// Its state, with the program's count for that.
    const std::optional<Visit>& fault() const { return fault_; }
    /// None too if the search never reaches it.
    std::optional<StateId> faultId() const { return faultId_; }
    bool isFaultMissed() const { return cause_ && cause_->tag == Cause::Tag::Missed; }

    /// The first few of the other states that it visits and the search never reaches.
    const std::vector<Visit>& strays() const { return strays_; }
    std::int64_t strayCount() const { return strayCount_; }

private:
    std::vector<bool> isVisited_;
    std::vector<std::optional<std::int64_t>> moves_;
    std::optional<std::int64_t> mostMoves_;
    std::int64_t printedCount_;
    std::optional<Cause> cause_;
    std::optional<Visit> fault_;
    std::optional<StateId> faultId_;
    std::vector<Visit> strays_;
    std::int64_t strayCount_ = 0;
};

} // namespace decant
