#include "solver/questions/solver.h"

namespace decant {
namespace {

bool mayFind(std::int64_t states, const Solution& solution) {
    return states <= mostFoundStates || (solution.strategy == Strategy::BreadthFirst &&
                                         storeFor(solution.task.puzzle) == StoreKind::Dense);
}

/// False where arithmetic shows that the search would meet its limit first.
bool mayMeet(const Goal& goal, const Solution& solution) {
    const std::int64_t moves = movesByArithmetic(goal, solution.task.puzzle).value_or(0);
    return mayFind(solution.strategy == Strategy::BreadthFirst ? leastStatesFor(moves) : moves, solution);
}

/// No search finds a goal that cannot be reached, but only breadth-first is sure to find the fewest moves.
std::optional<std::int64_t> answerByArithmetic(const Solution& solution) {
    const Task& task = solution.task;
    const std::optional<std::int64_t> moves =
        task.question->returnsEarly() ? movesByArithmetic(task.goal, task.puzzle) : std::nullopt;
    return moves == unreachable || solution.strategy == Strategy::BreadthFirst ? moves : std::nullopt;
}

/// A few hundredths of a second, which is enough for all of the judges' inputs.
bool isCheapToGoOn(const Trace& trace) {
    constexpr std::int64_t cheapMoves = 2'500'000;
    return std::int64_t{trace.size()} * possibleMoveCount(trace.puzzle().jugCount) < cheapMoves;
}

} // namespace

Solver::Solver(const Task& task, const std::optional<State>& target, std::optional<Strategy> strategy)
    : solution_{.task = task, .strategy = strategy.value_or(task.ownStrategy()), .target = target} {
    solution_.answer = answerByArithmetic(solution_);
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
               (!solution_.decidingState ||
                solution_.trace->turnOf(*solution_.decidingState) < solution_.trace->takenCount());
    case Need::Everything: break;
    }
    return false;
}

void Solver::searchFor(Need need, const Progress& progress) {
    if (has(need))
        return;
    if (!mayReach(solution_, need)) {
        solution_.outcome = Outcome::TooLarge;
        return;
    }
    // Where only a goal's cost is wanted, a small search looks up often, so as not to run far past it.
    const bool mayEndEarly = need == Need::Answer && weighsWater(solution_.strategy);
    do {
        searchBriefly({}, mayEndEarly ? 16 + (solution_.trace ? solution_.trace->takenCount() / 2 : 0)
                                      : INT32_MAX);
        if (progress && solution_.trace)
            progress(*solution_.trace);
    } while (!solution_.hasFailed() && !has(need));
}

void Solver::searchBriefly(const std::stop_token& stop, int mostTaken) {
    assert(!solution_.isFinished());
    if (solution_.outcome == Outcome::OutOfMemory)
        return;
    if (search_ && (stop.stop_requested() || !search_->canGoOn())) {
        solution_.outcome = search_->canGoOn() ? Outcome::Cancelled : Outcome::TooLarge;
        return;
    }
    solution_.outcome = Outcome::Searched;
    try {
        advance(mostTaken);
    } catch (const std::bad_alloc&) {
        solution_.outcome = Outcome::OutOfMemory;
    }
}

void Solver::advance(int mostTaken) {
    const Turn firstNew = solution_.trace ? solution_.trace->orderedCount() : 0;
    if (!search_) {
        search_.emplace(solution_.task.puzzle, solution_.strategy, solution_.task.goal);
        reader_ = solution_.task.question->makeReader(solution_.task);
    }
    search_->advance(mostTaken);
    const Trace& trace = search_->trace();
    if (!solution_.isSettled())
        reader_->read(trace, firstNew, solution_);
    if (!solution_.isTargetSettled())
        solution_.targetState = trace.find(*solution_.target, firstNew);
    solution_.trace = trace; // last, so that a finished trace always comes with its answer
}

bool mayReach(const Solution& solution, Need need) {
    const Puzzle& puzzle = solution.task.puzzle;
    const bool mayMissStates = solution.strategy == Strategy::DepthFirst && puzzle.moveLimit;
    if (need == Need::Everything)
        return mayMissStates || mayFind(leastStatesInAll(puzzle), solution);
    const bool needsGoal = need == Need::Path || (need == Need::Answer && !solution.answer);
    return (!solution.target || mayMeet({.amounts = *solution.target}, solution)) &&
           !(needsGoal && isOutOfReach(solution));
}

bool isOutOfReach(const Solution& solution) {
    return solution.task.question->returnsEarly() && !solution.isSettled() &&
           !mayMeet(solution.task.goal, solution);
}

Solution solve(const Task& task, Need need, std::optional<Strategy> strategy) {
    Solver solver(task, {}, strategy);
    solver.searchFor(need);
    return std::move(solver).solution();
}

} // namespace decant
