#pragma once

#include "gui/model/moment.h"
#include "solver/questions/solution.h"

namespace decant {

enum class StepSize { ByLayer, ByState, ByMove };

/// A place in a search that keeps its meaning when the step size changes or the search goes further.
struct Bookmark {
    static Bookmark ofLayer(int layer) { return {StepSize::ByLayer, layer}; }
    static Bookmark ofEnd() { return {StepSize::ByLayer, INT32_MAX}; }
    /// With no answer to be found, this is the end.
    static Bookmark ofAnswer() { return {StepSize::ByLayer, INT32_MAX, true}; }

    StepSize size = StepSize::ByLayer;
    std::int64_t count = 0; ///< Of plain steps: all but the answer's.
    bool isAnswer = false;
};

/// Numbers the cursor's positions for one step size: a step for each layer, state or move, one of its own for
/// taking the state that decides the answer, and a last one. Nothing is recorded for them: each moment is
/// worked out from the trace in O(log n), so a jump costs the same as a step.
class Steps {
public:
    struct Options {
        /// Otherwise the steps go on, to show the rest of the search.
        bool endsAtReturn;
        /// Otherwise the answer has a step only where the program returns it, because a program that goes on
        /// cannot know that nothing better will come.
        bool foresees;
    };

    /// The solution must have a trace, and outlive this.
    Steps(const Solution& solution, StepSize size,
          Options options = {.endsAtReturn = false, .foresees = true});

    const Solution& solution() const { return solution_; }

    /// Where the frontier has run dry, or the search has stopped for now. The first step is 0.
    std::int64_t last() const { return shifted(lastPlain()); }
    /// Its frontier is not listed yet.
    Moment at(std::int64_t step) const;

    /// Between two steps: a state has been taken, and none of its moves tried.
    Moment justAfterTaking(Turn turn) const;

    // Each of these gives the last step for a place that the search has not come to.

    std::int64_t answer() const { return answer_.value_or(last()); }
    /// Where so many states have been taken and dealt with.
    std::int64_t after(Turn taken) const;
    /// Where a layer's first state is next to be taken. A queue is then exactly that layer.
    std::int64_t atLayer(int layer) const;
    /// Where a state has just been taken; by layer, where its layer waits.
    std::int64_t taking(StateId id) const;
    /// At the bookmark's place or, for a place between two steps, just before it.
    std::int64_t find(const Bookmark& bookmark) const;

    /// Whether the search has come as far as a bookmark, or has ended.
    bool reaches(const Bookmark& bookmark) const {
        return trace_.isFinished() || endsAtAnswer_ || find(bookmark) < last();
    }

    Bookmark bookmarkOf(std::int64_t step) const;

private:
    std::int64_t shifted(std::int64_t plain) const {
        if (!answer_ || plain < *answer_)
            return plain;
        return endsAtAnswer_ ? *answer_ : plain + 1;
    }
    std::int64_t lastPlain() const;
    /// The last plain step that is not past the cursor.
    std::int64_t plainStepAt(Cursor cursor) const;
    /// The state that a plain step works on, by state or by move.
    Turn turnAt(std::int64_t plain) const;
    /// With so many states dealt with, and nothing added.
    Moment momentAfter(Turn taken) const;
    Moment plainMoment(std::int64_t plain) const;
    Moment expansionAt(std::int64_t plain) const;
    Moment answerMoment() const;
    Moment lastMoment() const;

    const Solution& solution_;
    const Trace& trace_;
    StepSize size_;
    std::vector<Move> moves_;
    std::optional<std::int64_t> answer_;
    bool endsAtAnswer_ = false;
};

} // namespace decant
