#include "gui/model/quiz/fresh_puzzle.h"

#include "gui/model/quiz/questions.h"
#include "solver/problems/problem.h"
#include "solver/questions/solver.h"

namespace decant {
namespace {

/// Far enough for any quiz.
Solution beginningOf(const Task& task, Strategy strategy) {
    Solver solver(task, {}, strategy);
    solver.searchBriefly();
    return std::move(solver).solution();
}

Puzzle withOtherJugs(Puzzle puzzle, std::mt19937& random) {
    constexpr Amount largest = 11;
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        const Amount near = std::min(puzzle.capacity[jug], largest);
        const Amount capacity = std::uniform_int_distribution(std::max(2, near - 2), near + 3)(random);
        puzzle.start[jug] =
            puzzle.start[jug] == puzzle.capacity[jug] ? capacity : std::min(puzzle.start[jug], capacity);
        puzzle.capacity[jug] = capacity;
    }
    return puzzle;
}

/// A goal of the same form that a state meets.
Goal goalLike(Goal goal, const State& state, int jugCount, std::mt19937& random) {
    if (goal.kind == Goal::Kind::Total || goal.kind == Goal::Kind::Halves)
        goal.value = totalOf(state);
    if (goal.kind == Goal::Kind::AnyJug)
        goal.value = state[random() % jugCount];
    for (int jug = 0; jug < jugCount && goal.kind == Goal::Kind::Amounts; ++jug)
        goal.amounts[jug] = goal.amounts[jug] == Goal::anyAmount ? Goal::anyAmount : state[jug];
    return goal;
}

} // namespace

int quizLengthOf(const Task& task, Strategy strategy) {
    const Solution solution = beginningOf(task, strategy);
    const bool returns = task.question->returnsEarly() && solution.decidingState;
    return std::min(mostQuizTurns,
                    returns ? solution.trace->turnOf(*solution.decidingState) + 1 : solution.trace->size());
}

Task freshPuzzleLike(const Task& task, Strategy strategy, std::mt19937& random) {
    const int length = quizLengthOf(task, strategy);
    Task best = task;
    int leastGap = INT32_MAX;
    for (int tries = 0; tries < 200 && leastGap > (tries < 30 ? 0 : 1); ++tries) {
        Task fresh = task;
        fresh.puzzle = withOtherJugs(task.puzzle, random);
        if (task.question->goalFor(task.puzzle.start)) {
            const Trace trace = *beginningOf(fresh, task.ownStrategy()).trace;
            const auto turn = static_cast<Turn>(random() % std::min(trace.orderedCount(), 3 * mostQuizTurns));
            fresh.goal = goalLike(task.goal, trace.state(trace.takenAt(turn)), task.puzzle.jugCount, random);
        }
        if (const int gap = std::abs(quizLengthOf(fresh, strategy) - length);
            gap < leastGap && fresh.puzzle != task.puzzle && fitsItsProblem(fresh)) {
            leastGap = gap;
            best = fresh;
        }
    }
    return best;
}

} // namespace decant
