#include "gui/model/steps.h"

#include "solver/questions/question.h"

namespace decant {

Steps::Steps(const Solution& solution, StepSize size)
    : solution_(solution), trace_(solution.trace.value()), size_(size), moves_(movesOf(trace_.puzzle())) {
    const std::optional<StateId> deciding = solution.decidingState;
    if (deciding && (trace_.isFinished() || *deciding < trace_.takenCount()))
        answer_ = plainStepAt({*deciding}) + 1;
}

std::int64_t Steps::lastPlain() const {
    return plainStepAt({trace_.isFinished() ? trace_.size() : trace_.takenCount()}) + 1;
}

std::int64_t Steps::plainStepAt(Cursor cursor) const {
    const StateId completed = cursor.completed();
    if (size_ == StepSize::ByLayer)
        return trace_.layerOf(std::min(completed, trace_.size() - 1));
    if (size_ == StepSize::ByState)
        return completed;
    // A state at the move limit has no moves to try, and takes one step.
    const std::int64_t before = completed + trace_.expandedAfter(completed) * (std::ssize(moves_) - 1);
    return completed == cursor.taken ? before : before + cursor.tried;
}

std::int64_t Steps::atLayer(int layer) const {
    if (layer >= trace_.layerCount())
        return last();
    return shifted(std::min(plainStepAt({trace_.layerStart(layer)}), lastPlain()));
}

std::int64_t Steps::taking(StateId id) const {
    if (id == solution_.decidingState)
        return answer();
    return shifted(std::min(plainStepAt({id}) + (size_ == StepSize::ByLayer ? 0 : 1), lastPlain()));
}

std::int64_t Steps::find(const Bookmark& bookmark) const {
    if (bookmark.isAnswer)
        return answer();
    const Steps own(solution_, bookmark.size);
    if (bookmark.count >= own.lastPlain())
        return last();
    const std::int64_t plain = std::max<std::int64_t>(0, bookmark.count);
    const std::int64_t step = shifted(plainStepAt(own.plainMoment(plain).cursor));
    return own.answer_ && plain >= *own.answer_ ? std::max(step, *answer_) : step;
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

Moment Steps::plainMoment(std::int64_t plain) const {
    if (size_ != StepSize::ByLayer && plain > 0)
        return expansionAt(plain);
    Moment moment;
    moment.layer = static_cast<int>(plain);
    moment.cursor = {trace_.layerStart(moment.layer)};
    moment.firstNew_ = moment.cursor.taken;
    moment.seen_ = trace_.layerStart(moment.layer + 1);
    return moment;
}

Moment Steps::expansionAt(std::int64_t plain) const {
    const auto moveCount = static_cast<int>(moves_.size());
    const int stepsPerState = size_ == StepSize::ByMove ? moveCount : 1;
    const StateId expanded = trace_.expandedAfter(trace_.size());
    const std::int64_t pastExpanded = plain - 1 - std::int64_t{expanded} * stepsPerState;
    Moment moment;
    moment.kind = Moment::Kind::Expanding;
    moment.atMoveLimit = pastExpanded >= 0;
    const auto current =
        static_cast<StateId>(moment.atMoveLimit ? expanded + pastExpanded : (plain - 1) / stepsPerState);
    const int firstTried = moment.atMoveLimit ? 0 : static_cast<int>((plain - 1) % stepsPerState);
    const int tried = size_ == StepSize::ByMove && !moment.atMoveLimit ? firstTried + 1 : moveCount;
    moment.current = current;
    moment.cursor = {current + 1, tried == moveCount ? Cursor::allMoves : tried};
    moment.isJustTaken = firstTried == 0 && current != solution_.decidingState;
    moment.layer = trace_.layerOf(std::min(moment.cursor.completed(), trace_.size() - 1));
    moment.seen_ = trace_.seenAfter(current);
    moment.firstNew_ = moment.seen_;

    const State state = trace_.state(current);
    for (int n = 0; n < tried && !moment.atMoveLimit; ++n) {
        const State next = afterMove(trace_.puzzle().capacity, state, moves_[n]);
        // A move found something new exactly if the trace's next state is where it leads.
        const bool isNew = moment.seen_ < trace_.size() && trace_.state(moment.seen_) == next;
        moment.seen_ += isNew ? 1 : 0;
        const auto ifOld = next == state ? Attempt::Result::NoChange : Attempt::Result::AlreadySeen;
        if (n < firstTried)
            moment.firstNew_ = moment.seen_;
        else
            moment.attempts.push_back({moves_[n], next, isNew ? Attempt::Result::New : ifOld});
    }
    return moment;
}

Moment Steps::answerMoment() const {
    const StateId deciding = *solution_.decidingState;
    Moment moment;
    moment.kind = Moment::Kind::Answer;
    moment.cursor = {deciding + 1, 0};
    moment.layer = trace_.layerOf(deciding);
    moment.current = deciding;
    moment.isJustTaken = true;
    moment.seen_ = trace_.seenAfter(deciding);
    moment.firstNew_ = size_ == StepSize::ByLayer ? trace_.layerStart(moment.layer + 1) : moment.seen_;
    return moment;
}

Moment Steps::lastMoment() const {
    Moment moment;
    moment.kind = trace_.isFinished() ? Moment::Kind::End : Moment::Kind::Edge;
    moment.cursor = {trace_.isFinished() ? trace_.size() : trace_.takenCount()};
    moment.layer = trace_.isFinished() ? trace_.layerCount() : trace_.layerOf(trace_.takenCount());
    moment.seen_ = trace_.size();
    moment.firstNew_ = moment.seen_;
    return moment;
}

} // namespace decant
