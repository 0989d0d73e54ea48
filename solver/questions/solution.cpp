#include "solver/questions/solution.h"

#include "solver/puzzle/obstacles.h"
#include "solver/puzzle/two_jug_arithmetic.h"

#include <charconv>

namespace decant {
namespace {

/// Reads the answer off a trace as it grows. Of equally good states it keeps the first.
class AnswerFinder {
public:
    AnswerFinder(Solution& solution, const StateIndex& index) : solution_(solution), task_(solution.task) {
        if (task_.question == Question::EveryAmount) {
            lowest_ = index.low()[task_.lastJug()];
            amountCount_ = (index.high()[task_.lastJug()] - lowest_) / index.unit() + 1;
            firstWithAmount_ = ZeroedArray<StateId>(amountCount_);
        }
    }

    /// Whether no later state can change the answer.
    bool isSettled() const { return settled_; }

    void readNewStates(const Trace& trace) {
        if (task_.question == Question::FewestMoves && task_.goal.isOneState()) {
            if (!settled_)
                solution_.answerState = trace.find(task_.goal.amounts, next_);
            settled_ = solution_.answerState.has_value();
            next_ = trace.size();
        }
        for (; next_ < trace.size() && !settled_; ++next_)
            read(trace.state(next_), trace.index().unit());
    }

    void conclude(const Trace& trace) {
        for (Amount step = 0; step < amountCount_; ++step) {
            if (firstWithAmount_[step] != 0)
                solution_.amounts.push_back(
                    {lowest_ + step * trace.index().unit(), firstWithAmount_[step] - 1});
        }
        const std::optional<StateId> found = solution_.answerState;
        solution_.answerLayer = found ? trace.layerOf(*found) : trace.layerCount();
        switch (task_.question) {
        case Question::FewestMoves:
            solution_.answer = found ? solution_.answerLayer : Solution::unreachable;
            break;
        case Question::ClosestTotal: solution_.answer = leastDifference_; break;
        case Question::EveryAmount:
            solution_.answer = std::ssize(solution_.amounts);
            if (found)
                solution_.answerState = solution_.amounts.front().state;
            break;
        }
    }

private:
    void read(const State& state, Amount unit) {
        if (task_.question == Question::ClosestTotal) {
            if (const std::int64_t difference = task_.differenceAt(state); difference < leastDifference_) {
                leastDifference_ = difference;
                solution_.answerState = next_;
                settled_ = difference == 0;
            }
        } else if (!task_.isGoal(state)) {
            return;
        } else if (task_.question == Question::FewestMoves) {
            solution_.answerState = next_;
            settled_ = true;
        } else if (StateId& first = firstWithAmount_[(state[task_.lastJug()] - lowest_) / unit]; first == 0) {
            first = next_ + 1;
            solution_.answerState = next_;
        }
    }

    Solution& solution_;
    const Task& task_;
    StateId next_ = 0;
    bool settled_ = false;
    std::int64_t leastDifference_ = INT64_MAX;
    Amount lowest_ = 0;
    Amount amountCount_ = 0;
    ZeroedArray<StateId> firstWithAmount_; ///< Its id plus one, so that 0 means none.
};

void searchFor(Solution& solution, const StateIndex& index, Need need, const std::stop_token& stop,
               const Progress& progress) {
    AnswerFinder finder(solution, index);
    Trace trace = search(index, stop, [&](const Trace& soFar) {
        finder.readNewStates(soFar);
        if (progress)
            progress(soFar);
        return need == Need::Everything || !finder.isSettled();
    });
    solution.outcome = stop.stop_requested() ? Outcome::Cancelled : Outcome::Searched;
    if (solution.outcome == Outcome::Searched) {
        finder.conclude(trace);
        solution.trace = std::move(trace);
    }
}

} // namespace

std::optional<std::int64_t> answerByArithmetic(const Task& task) {
    if (task.question != Question::FewestMoves)
        return std::nullopt;
    const Puzzle& puzzle = task.puzzle;
    if (task.isGoal(puzzle.start))
        return 0;
    if (obstacleTo(task.goal, puzzle))
        return Solution::unreachable;
    if (!task.goal.isOneState() || !isTwoEmptyJugs(puzzle))
        return std::nullopt;
    const std::int64_t moves = fewestTwoJugMoves(puzzle.capacity, task.goal.amounts);
    return puzzle.moveLimit && moves > *puzzle.moveLimit ? Solution::unreachable : moves;
}

Solution solve(const Task& task, Need need, const std::stop_token& stop, const Progress& progress) {
    Solution solution{.task = task, .answer = answerByArithmetic(task)};
    if ((need == Need::Answer && solution.answer) ||
        (need == Need::Path && solution.answer == Solution::unreachable))
        return solution;
    const StateIndex index(task.puzzle);
    try {
        if (index.withinLimit())
            searchFor(solution, index, need, stop, progress);
        else
            solution.outcome = Outcome::TooLarge;
    } catch (const std::bad_alloc&) {
        solution.outcome = Outcome::OutOfMemory;
    }
    if (!solution.trace) {
        solution.answerState.reset();
        solution.amounts = {};
    }
    return solution;
}

void appendAnswer(std::string& text, const Solution& solution) {
    const auto append = [&](std::int64_t number) {
        std::array<char, 20> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    if (solution.task.question != Question::EveryAmount)
        append(*solution.answer);
    for (const AmountFound& found : solution.amounts) {
        if (&found != &solution.amounts.front())
            text += ' ';
        append(found.amount);
    }
}

std::string answerText(const Solution& solution) {
    std::string text;
    appendAnswer(text, solution);
    return text;
}

} // namespace decant
