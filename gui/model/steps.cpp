#include "gui/model/steps.h"

#include "solver/questions/question.h"

#include <numeric>

namespace decant {

Steps::Steps(const Solution& solution, StepSize size, Options options)
    : solution_(solution), trace_(solution.trace.value()), size_(size),
      moves_(movesTriedBy(trace_.strategy(), trace_.puzzle())) {
    const std::optional<StateId> deciding = solution.decidingState;
    const bool returnsEarly = solution.task.question->returnsEarly();
    if (deciding && (returnsEarly || options.foresees) && trace_.turnOf(*deciding) < trace_.takenCount())
        answer_ = plainStepAt({trace_.turnOf(*deciding)}) + 1;
    endsAtAnswer_ = answer_ && options.endsAtReturn && returnsEarly;
}

std::int64_t Steps::lastPlain() const {
    return plainStepAt({trace_.takenCount()}) + 1;
}

std::int64_t Steps::plainStepAt(Cursor cursor) const {
    const Turn completed = cursor.completed();
    if (size_ == StepSize::ByLayer)
        return trace_.deepestLayerAt(completed);
    if (size_ == StepSize::ByState)
        return completed;
    // A state at the move limit has no moves to try, and takes one step.
    const std::int64_t before = completed + trace_.expandedAfter(completed) * (std::ssize(moves_) - 1);
    return completed == cursor.taken ? before : before + cursor.tried;
}

Turn Steps::turnAt(std::int64_t plain) const {
    Turn low = 0;
    for (Turn high = trace_.takenCount() - 1; low < high;) {
        const Turn middle = std::midpoint(high, low);
        if (plainStepAt({middle}) < plain)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

std::int64_t Steps::after(Turn taken) const {
    return taken > trace_.orderedCount() ? last() : shifted(std::min(plainStepAt({taken}), lastPlain()));
}

std::int64_t Steps::atLayer(int layer) const {
    return layer >= trace_.layerCount() ? last() : after(trace_.layerStart(layer));
}

std::int64_t Steps::taking(StateId id) const {
    if (answer_ && id == solution_.decidingState)
        return answer();
    if (trace_.turnOf(id) == Trace::noTurn)
        return last();
    return shifted(
        std::min(plainStepAt({trace_.turnOf(id)}) + (size_ == StepSize::ByLayer ? 0 : 1), lastPlain()));
}

std::int64_t Steps::find(const Bookmark& bookmark) const {
    if (bookmark.isAnswer)
        return answer();
    const Steps own(solution_, bookmark.size);
    if (bookmark.count >= own.lastPlain())
        return last();
    const std::int64_t plain = std::max<std::int64_t>(0, bookmark.count);
    const std::int64_t step = shifted(plainStepAt(own.plainMoment(plain).cursor));
    return answer_ && plain >= *own.answer_ ? std::max(step, *answer_) : step;
}

Bookmark Steps::bookmarkOf(std::int64_t step) const {
    if (step == answer_)
        return Bookmark::ofAnswer();
    return {size_, answer_ && step > *answer_ ? step - 1 : step};
}

Moment Steps::at(std::int64_t step) const {
    assert(step >= 0 && step <= last());
    if (step == answer_)
        return answerMoment();
    Moment moment = step == last() ? lastMoment() : plainMoment(bookmarkOf(step).count);
    moment.isPastReturn = answer_ && step > *answer_ && solution_.task.question->returnsEarly();
    return moment;
}

Moment Steps::momentAfter(Turn taken) const {
    Moment moment;
    moment.trace_ = trace_;
    moment.cursor = {taken};
    moment.seen_ = trace_.seenAfter(taken);
    moment.ways_ = trace_.waysAfter(taken);
    moment.firstNew_ = moment.ways_;
    return moment;
}

Moment Steps::plainMoment(std::int64_t plain) const {
    if (size_ != StepSize::ByLayer && plain > 0)
        return expansionAt(plain);
    Moment moment = momentAfter(trace_.layerStart(static_cast<int>(plain)));
    moment.layer = static_cast<int>(plain);
    moment.firstNew_ = moment.cursor.taken;
    return moment;
}

Moment Steps::expansionAt(std::int64_t plain) const {
    const Turn turn = turnAt(plain);
    const StateId current = trace_.takenAt(turn);
    const auto moveCount = static_cast<int>(moves_.size());

    Moment moment = momentAfter(turn);
    moment.kind = Moment::Kind::Expanding;
    moment.current = current;
    moment.atMoveLimit = trace_.layerOf(current) == trace_.puzzle().moveLimit;
    const auto firstTried = static_cast<int>(plain - 1 - plainStepAt({turn}));
    const int tried = size_ == StepSize::ByMove && !moment.atMoveLimit ? firstTried + 1 : moveCount;
    moment.cursor = {turn + 1, tried == moveCount ? Cursor::allMoves : tried};
    moment.isJustTaken = firstTried == 0 && !(answer_ && current == solution_.decidingState);
    moment.layer =
        trace_.goesByLayers() ? trace_.deepestLayerAt(moment.cursor.completed()) : trace_.layerOf(current);

    const State state = trace_.state(current);
    const WayId waysAtEnd = trace_.waysAfter(turn + 1);
    for (int n = 0; n < tried && !moment.atMoveLimit; ++n) {
        const State next = afterMove(trace_.puzzle().capacity, state, moves_[n]);
        Attempt attempt{moves_[n], next,
                        next == state ? Attempt::Result::NoChange : Attempt::Result::AlreadySeen};
        // A move made a way exactly if the trace's next way leads where it does.
        if (const WayId way = moment.ways_; way < waysAtEnd && trace_.state(trace_.way(way).state) == next) {
            const StateId id = trace_.way(way).state;
            const bool isNew = id == moment.seen_;
            attempt.result = isNew ? Attempt::Result::New : Attempt::Result::Better;
            attempt.way = way;
            attempt.replaced = isNew ? std::nullopt : std::optional(trace_.wayTo(id, way));
            moment.seen_ += isNew ? 1 : 0;
            ++moment.ways_;
        }
        if (n < firstTried) {
            moment.earlierAttempts.push_back(attempt);
            moment.firstNew_ = moment.ways_;
        } else {
            moment.attempts.push_back(attempt);
        }
    }
    return moment;
}

Moment Steps::justAfterTaking(Turn turn) const {
    Moment moment = momentAfter(turn);
    moment.kind = Moment::Kind::Expanding;
    moment.cursor = {turn + 1, 0};
    moment.current = trace_.takenAt(turn);
    moment.layer = trace_.layerOf(*moment.current);
    moment.isJustTaken = true;
    return moment;
}

Moment Steps::answerMoment() const {
    Moment moment = justAfterTaking(trace_.turnOf(*solution_.decidingState));
    moment.kind = Moment::Kind::Answer;
    if (size_ == StepSize::ByLayer)
        moment.firstNew_ = trace_.layerStart(moment.layer + 1);
    return moment;
}

Moment Steps::lastMoment() const {
    Moment moment = momentAfter(trace_.takenCount());
    moment.kind = trace_.isFinished() ? Moment::Kind::End : Moment::Kind::Edge;
    const Turn turn = std::min(trace_.takenCount(), trace_.orderedCount() - 1);
    moment.layer = trace_.isFinished() ? trace_.layerCount() : trace_.layerOf(trace_.takenAt(turn));
    return moment;
}

} // namespace decant
