#pragma once

#include "solver/search/frontier_order.h"

namespace decant {

/// How far a search has come: the states taken from its frontier, and the moves tried on the last of them.
struct Cursor {
    static constexpr int allMoves = possibleMoveCount(maxJugs);

    Turn taken = 0;
    int tried = allMoves;

    /// The states that the search is done with.
    Turn completed() const { return tried == allMoves ? taken : taken - 1; }
    bool operator==(const Cursor&) const = default;
};

/// One move tried on the state being expanded.
struct Attempt {
    enum class Result {
        New,
        Better, ///< A waiting state takes this way in place of its own.
        AlreadySeen,
        NoChange,
    };

    Move move;
    State next;
    Result result;
    std::optional<WayId> way{};      ///< For New and Better.
    std::optional<WayId> replaced{}; ///< For Better.
};

enum class Status { Unseen, Waiting, Taken };

/// Ways whose numbers follow one another.
struct WayRange {
    WayId first = 0;
    WayId end = 0;

    WayId size() const { return end - first; }
    WayId operator[](WayId n) const { return first + n; }
};

/// The states that wait, the next to be taken first. Of a long stack or heap only the first few are listed.
class WaitingList {
public:
    static constexpr int mostListed = 200;

    StateId size() const { return size_; }
    StateId listedCount() const { return isQueue_ ? size_ : static_cast<StateId>(listed_.size()); }
    StateId operator[](StateId n) const { return isQueue_ ? front_ + n : listed_[n]; }
    std::optional<StateId> indexOf(StateId id) const;

private:
    friend class Moment;

    StateId size_ = 1;
    bool isQueue_ = true;
    StateId front_ = 0;
    std::vector<StateId> listed_;
};

/// The search at one step.
class Moment {
public:
    enum class Kind {
        Layer,     ///< The start alone waits or, in a queue, exactly one layer does.
        Expanding, ///< The current state has had some or all of its moves tried.
        Answer,    ///< The deciding state has been taken and tested, and nothing more.
        Edge,      ///< The search has gone no further than this, but could.
        End,       ///< The frontier has run dry.
    };

    Kind kind = Kind::Layer;
    Cursor cursor;
    int layer = 0; ///< A queue's front, or else the last taken; the trace's layer count at the end.
    std::optional<StateId> current;
    bool isJustTaken = false;             ///< The last step took the current state from the frontier.
    bool atMoveLimit = false;             ///< The current state is not to be expanded.
    bool isPastReturn = false;            ///< A program would have returned its answer before this.
    std::vector<Attempt> attempts;        ///< Those of the last step.
    std::vector<Attempt> earlierAttempts; ///< Those before it, on the same state.

    Status statusOf(StateId id) const {
        if (id >= seen_)
            return Status::Unseen;
        return trace_->turnOf(id) < cursor.taken ? Status::Taken : Status::Waiting;
    }
    StateId seenCount() const { return seen_; }
    /// The ways that have been made are those below this.
    WayId wayCount() const { return ways_; }
    /// The way that a seen state has now.
    WayId wayTo(StateId id) const { return trace_->wayTo(id, ways_); }
    /// Only what the search knows by now.
    Trace soFar() const { return trace_->earlier(seen_, cursor.taken, ways_); }
    /// The ways that the last step made.
    WayRange added() const { return {firstNew_, ways_}; }

    const WaitingList& frontier() const { return frontier_; }
    /// The order is null for a queue, which needs none.
    void listFrontier(const FrontierOrder* order);

private:
    friend class Steps;

    std::optional<Trace> trace_;
    WaitingList frontier_;
    WayId firstNew_ = 0;
    WayId ways_ = 1;
    StateId seen_ = 1;
};

} // namespace decant
