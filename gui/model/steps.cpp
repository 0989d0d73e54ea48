#include "gui/model/steps.h"

namespace decant {

Steps::Steps(const Trace& trace, StepSize size)
    : trace_(&trace), size_(size), moves_(movesOf(trace.puzzle())), expandable_(trace.expanded()) {}

std::int64_t Steps::last() const {
    return size_ == StepSize::ByLayer ? trace_->layerCount() : afterExpanding(trace_->size()) + 1;
}

std::int64_t Steps::atLayer(int layer) const {
    return layer >= trace_->layerCount() ? last() : afterExpanding(trace_->layerStart(layer));
}

std::int64_t Steps::afterExpanding(StateId count) const {
    if (size_ == StepSize::ByLayer)
        return trace_->layerOf(count);
    return count + (size_ == StepSize::ByMove ? std::min(count, expandable_) * (std::ssize(moves_) - 1) : 0);
}

std::int64_t Steps::nearest(const Moment& moment) const {
    return moment.isEnd ? last() : afterExpanding(moment.taken - (moment.isMidState ? 1 : 0));
}

Moment Steps::at(std::int64_t step) const {
    const Trace& trace = *trace_;
    if (step == last())
        return {.taken = trace.size(),
                .seen = trace.size(),
                .firstNew = trace.size(),
                .layer = trace.layerCount(),
                .isEnd = true};
    if (size_ == StepSize::ByLayer || step == 0) {
        const auto layer = static_cast<int>(step);
        const StateId first = trace.layerStart(layer);
        return {.taken = first, .seen = trace.layerStart(layer + 1), .firstNew = first, .layer = layer};
    }

    const std::int64_t stepsPerState = size_ == StepSize::ByMove ? std::ssize(moves_) : 1;
    const std::int64_t pastExpandable = step - 1 - expandable_ * stepsPerState;
    const auto current =
        static_cast<StateId>(pastExpandable < 0 ? (step - 1) / stepsPerState : expandable_ + pastExpandable);
    const StateId seenBefore = trace.seenAfter(current);
    Moment moment{.taken = current + 1,
                  .seen = seenBefore,
                  .firstNew = seenBefore,
                  .current = current,
                  .atMoveLimit = pastExpandable >= 0};

    const std::int64_t tried =
        size_ == StepSize::ByMove ? (step - 1) % stepsPerState + 1 : std::ssize(moves_);
    const State state = trace.state(current);
    for (int n = 0; n < tried && !moment.atMoveLimit; ++n) {
        if (size_ == StepSize::ByMove) {
            moment.attempts.clear();
            moment.firstNew = moment.seen;
        }
        const State next = afterMove(trace.puzzle().capacity, state, moves_[n]);
        // A move found something new exactly if the trace's next state is where it leads.
        const bool isNew = moment.seen < trace.size() && trace.state(moment.seen) == next;
        moment.seen += isNew ? 1 : 0;
        const auto ifOld = next == state ? Attempt::Result::NoChange : Attempt::Result::AlreadySeen;
        moment.attempts.push_back({moves_[n], next, isNew ? Attempt::Result::New : ifOld});
    }
    moment.isMidState = !moment.atMoveLimit && tried < std::ssize(moves_);
    moment.layer = trace.layerOf(moment.isMidState || moment.taken == trace.size() ? current : moment.taken);
    return moment;
}

} // namespace decant
