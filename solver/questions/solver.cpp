#include "solver/questions/solver.h"

namespace decant {
namespace {

bool mayFind(std::int64_t states, const Puzzle& puzzle) {
    return states <= mostFoundStates || storeFor(puzzle) == StoreKind::Dense;
}

/// A few hundredths of a second, which is enough for all of the judges' inputs.
bool isCheapToGoOn(const Trace& trace) {
    constexpr std::int64_t cheapMoves = 2'500'000;
    return std::int64_t{trace.size()} * possibleMoveCount(trace.puzzle().jugCount) < cheapMoves;
}

} // namespace

Solver::Solver(const Task& task, const std::optional<State>& target)
    : solution_{.task = task, .answer = task.question->answerByArithmetic(task), .target = target} {
    solution_.isTargetRuledOut =
        target && movesByArithmetic({.amounts = *target}, task.puzzle) == unreachable;
}

bool Solver::has(Need need) const {
    if (solution_.isFinished())
        return true;
    if (!solution_.isTargetSettled())
        return false;
    switch (need) {
    case Need::Nothing: return true;
    case Need::Answer: return solution_.answer.has_value();
    case Need::Path: return solution_.isSettled();
    case Need::Picture:
        return solution_.trace && !isCheapToGoOn(*solution_.trace) &&
               (solution_.isSettled() || isOutOfReach(solution_)) &&
               (!solution_.decidingState || *solution_.decidingState < solution_.trace->takenCount());
    case Need::Everything: break;
    }
    return false;
}

bool Solver::mayReach(Need need) const {
    const Puzzle& puzzle = solution_.task.puzzle;
    if (need == Need::Everything)
        return mayFind(leastStatesInAll(puzzle), puzzle);
    const std::optional<std::int64_t> movesToTarget =
        solution_.target ? movesByArithmetic({.amounts = *solution_.target}, puzzle) : std::nullopt;
    return mayFind(leastStatesFor(movesToTarget.value_or(0)), puzzle) &&
           !(need == Need::Path && isOutOfReach(solution_));
}

void Solver::searchFor(Need need, const Progress& progress) {
    if (has(need))
        return;
    if (!mayReach(need)) {
        solution_.outcome = Outcome::TooLarge;
        return;
    }
    searchUntil([&](const Solution& soFar) {
        if (progress)
            progress(*soFar.trace);
        return has(need);
    });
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

bool isOutOfReach(const Solution& solution) {
    return solution.answer && !solution.isSettled() &&
           !mayFind(leastStatesFor(*solution.answer), solution.task.puzzle);
}

Solution solve(const Task& task, Need need) {
    Solver solver(task);
    solver.searchFor(need);
    return std::move(solver).solution();
}

} // namespace decant
