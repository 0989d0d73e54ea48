#include "solver/questions/solver.h"

namespace decant {

Solver::Solver(const Task& task, const std::optional<State>& target)
    : solution_{.task = task,
                .answer = task.question->answerByArithmetic(task),
                .target = target,
                .isTargetRuledOut =
                    target && movesByArithmetic({.amounts = *target}, task.puzzle) == unreachable} {}

bool Solver::has(Need need) const {
    if (solution_.isFinished())
        return true;
    if (!solution_.isTargetSettled())
        return false;
    switch (need) {
    case Need::Nothing: return true;
    case Need::Answer: return solution_.answer.has_value();
    case Need::Path: return solution_.isSettled();
    case Need::Everything: break;
    }
    return false;
}

bool Solver::mayReach(Need need) const {
    const Task& task = solution_.task;
    std::int64_t states =
        solution_.target ? leastStatesToFind({.amounts = *solution_.target}, task.puzzle) : 0;
    if (need == Need::Path)
        states = std::max(states, leastStatesToFind(task.goal, task.puzzle));
    if (need == Need::Everything)
        states = leastStatesInAll(task.puzzle);
    return states <= mostHashedStates || storeFor(task.puzzle) == StoreKind::Dense;
}

void Solver::searchFor(Need need, const std::stop_token& stop,
                       const std::function<void(const Trace&)>& progress) {
    if (has(need))
        return;
    if (!mayReach(need)) {
        solution_.outcome = Outcome::TooLarge;
        return;
    }
    const auto isEnough = [&](const Solution& soFar) {
        if (progress)
            progress(*soFar.trace);
        return has(need);
    };
    searchUntil(isEnough, stop);
}

void Solver::searchUntil(const Enough& isEnough, const std::stop_token& stop) {
    if (solution_.outcome == Outcome::OutOfMemory)
        return;
    solution_.outcome = Outcome::Searched;
    try {
        if (!search_)
            advance();
        while (!isEnough(solution_) && !solution_.isFinished()) {
            if (stop.stop_requested() || !search_->canGoOn()) {
                solution_.outcome = search_->canGoOn() ? Outcome::Cancelled : Outcome::TooLarge;
                return;
            }
            advance();
        }
    } catch (const std::bad_alloc&) {
        solution_.outcome = Outcome::OutOfMemory;
    }
}

void Solver::advance() {
    const StateId firstNew = solution_.trace ? solution_.trace->size() : 0;
    if (!search_) {
        search_.emplace(solution_.task.puzzle);
        reader_ = solution_.task.question->makeReader(solution_.task);
    }
    search_->advance();
    const Trace& trace = search_->trace();
    if (!solution_.isSettled())
        reader_->read(trace, firstNew, solution_);
    if (!solution_.isTargetSettled())
        solution_.targetState = trace.find(*solution_.target, firstNew);
    solution_.trace = trace; // last, so that a finished trace always comes with its answer
}

Solution solve(const Task& task, Need need) {
    Solver solver(task);
    solver.searchFor(need);
    return std::move(solver).solution();
}

} // namespace decant
