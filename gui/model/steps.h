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
    /// The solution must have a trace, and outlive this.
    Steps(const Solution& solution, StepSize size);

    /// Where the queue has run dry, or the search has stopped for now. The first step is 0.
    std::int64_t last() const { return shifted(lastPlain()); }
    Moment at(std::int64_t step) const;

    // Each of these gives the last step for a place that the search has not come to.

    std::int64_t answer() const { return answer_.value_or(last()); }
    /// Where the queue is exactly this layer.
    std::int64_t atLayer(int layer) const;
    /// Where a state has just been taken from the queue; by layer, where its layer waits.
    std::int64_t taking(StateId id) const;
    /// At the bookmark's place or, for a place between two steps, just before it.
    std::int64_t find(const Bookmark& bookmark) const;

    /// Whether the search has come as far as a bookmark, or has ended.
    bool reaches(const Bookmark& bookmark) const { return trace_.isFinished() || find(bookmark) < last(); }

    Bookmark bookmarkOf(std::int64_t step) const;

private:
    std::int64_t shifted(std::int64_t plain) const {
        return answer_ && plain >= *answer_ ? plain + 1 : plain;
    }
    std::int64_t lastPlain() const;
    /// The last plain step that is not past the cursor.
    std::int64_t plainStepAt(Cursor cursor) const;
    Moment plainMoment(std::int64_t plain) const;
    Moment expansionAt(std::int64_t plain) const;
    Moment answerMoment() const;
    Moment lastMoment() const;

    const Solution& solution_;
    const Trace& trace_;
    StepSize size_;
    std::vector<Move> moves_;
    std::optional<std::int64_t> answer_;
};

} // namespace decant
