#include "solver/questions/explanation.h"
#include "solver/questions/question.h"

namespace decant {
namespace {

class FirstGoal : public AnswerReader {
public:
    explicit FirstGoal(const Task& task) : task_(task) {}

    void read(const Trace& trace, StateId firstNew, Solution& solution) override {
        if (const std::optional<StateId> goal = goalIn(trace, firstNew)) {
            solution.answer = trace.layerOf(*goal);
            solution.answerState = goal;
            solution.decidingState = goal;
        } else if (trace.isFinished()) {
            solution.answer = unreachable;
        }
    }

private:
    std::optional<StateId> goalIn(const Trace& trace, StateId first) const {
        if (task_.goal.isOneState())
            return trace.find(task_.goal.amounts, first);
        for (StateId id = first; id < trace.size(); ++id) {
            if (task_.isGoal(trace.state(id)))
                return id;
        }
        return std::nullopt;
    }

    const Task& task_;
};

class FewestMoves : public Question {
public:
    std::optional<std::int64_t> answerByArithmetic(const Task& task) const override {
        return movesByArithmetic(task.goal, task.puzzle);
    }

    std::unique_ptr<AnswerReader> makeReader(const Task& task) const override {
        return std::make_unique<FirstGoal>(task);
    }

    Message headline(const Solution& solution) const override {
        return solution.answer == unreachable ? Message::tr("-1: no way") : movesText(*solution.answer);
    }

    Message explain(const Solution& solution) const override {
        if (solution.answer == unreachable)
            return whyNotMet(solution, solution.task.goal);
        if (solution.answer == 0)
            return Message::tr("The start already meets the goal.");
        if (!solution.answerState)
            return Message::tr("For two empty jugs, arithmetic counts the moves without a search.");
        Message met = Message::tr("The search meets %1 in layer %2.")
                          .arg(nameOfState(solution, *solution.answerState))
                          .arg(*solution.answer);
        if (!solution.isFinished() || solution.trace->wasCutShort())
            return met;
        return joined(std::move(met), Message::tr("Reachable states: %1.").arg(solution.trace->size()));
    }

    OwnCode code(const Task& task) const override {
        return {.setUp = "", .test = goalTestOf(task), .action = "  return dist[state]", .end = "return -1"};
    }

    bool returnsEarly() const override { return true; }

    Announcement announce(const Solution& solution) const override {
        const std::string goal = nameOfState(solution, *solution.decidingState);
        return {Message::tr("Goal found: %1").arg(goal),
                Message::tr(
                    "%1 is taken from the queue and meets the goal, so the program returns its layer: %2.")
                    .arg(goal)
                    .arg(movesText(*solution.answer))};
    }

    Message nameOfAnswerState(const Solution& /*solution*/) const override {
        return Message::tr("nearest goal");
    }

    std::optional<Goal> goalFor(const State& state) const override { return Goal{.amounts = state}; }

    Message score(const Solution& solution, Trail trail) const override {
        Message moves = movesText(std::ssize(trail) - 1);
        return hasWon(solution, trail) ? Message::tr("Solved in %1").arg(std::move(moves)) : moves;
    }

    Message verdict(const Solution& solution, Trail trail) const override {
        if (!hasWon(solution, trail))
            return Message::tr("No moves are left. Undo, or restart.");
        if (std::ssize(trail) - 1 == solution.answer)
            return Message::tr("That is the fewest possible.");
        return Message::tr("It can be done in %1.").arg(movesText(*solution.answer));
    }

    std::function<bool(const State&)> wantedAfter(const Solution& solution, Trail /*trail*/) const override {
        return [task = solution.task](const State& state) { return task.isGoal(state); };
    }
};

} // namespace

const Question& fewestMoves() {
    static const FewestMoves question;
    return question;
}

} // namespace decant
