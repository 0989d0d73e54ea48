#pragma once

#include "solver/search/state_list.h"

namespace decant {

/// How far a search has come: the states taken from its queue, and the moves tried on the last of them.
struct Cursor {
    static constexpr int allMoves = possibleMoveCount(maxJugs);

    StateId taken = 0;
    int tried = allMoves;

    /// The states that the search is done with.
    StateId completed() const { return tried == allMoves ? taken : taken - 1; }
    bool operator==(const Cursor&) const = default;
};

/// One move tried on the state being expanded.
struct Attempt {
    enum class Result { New, AlreadySeen, NoChange };

    Move move;
    State next;
    Result result;
};

enum class Status { Unseen, Waiting, Taken };

/// A list of states whose ids follow one another.
struct IdRange {
    StateId first = 0;
    StateId end = 0;

    StateId size() const { return end - first; }
    StateId operator[](StateId n) const { return first + n; }
    std::optional<StateId> indexOf(StateId id) const {
        return id >= first && id < end ? std::optional(id - first) : std::nullopt;
    }
};

/// The search at one step.
class Moment {
public:
    enum class Kind {
        Layer,     ///< The queue is exactly one layer; at first, the start alone.
        Expanding, ///< The current state has had some or all of its moves tried.
        Answer,    ///< The deciding state has been taken and tested, and nothing more.
        Edge,      ///< The search has gone no further than this, but could.
        End,       ///< The queue has run dry.
    };

    Kind kind = Kind::Layer;
    Cursor cursor;
    int layer = 0; ///< Of the next work to do; the trace's layer count at the end.
    std::optional<StateId> current;
    bool isJustTaken = false;      ///< The last step took the current state from the queue.
    bool atMoveLimit = false;      ///< The current state is not to be expanded.
    bool isPastReturn = false;     ///< A program would have returned its answer before this.
    std::vector<Attempt> attempts; ///< Those of the last step.

    Status statusOf(StateId id) const {
        if (id >= seen_)
            return Status::Unseen;
        return id < cursor.taken ? Status::Taken : Status::Waiting;
    }
    StateId seenCount() const { return seen_; }
    /// The states that wait, the next to be taken first.
    IdRange frontier() const { return {cursor.taken, seen_}; }
    /// The states that the last step found.
    IdRange added() const { return {firstNew_, seen_}; }

private:
    friend class Steps;

    StateId firstNew_ = 0;
    StateId seen_ = 1;
};

} // namespace decant
