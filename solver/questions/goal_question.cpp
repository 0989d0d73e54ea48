#include "solver/questions/goal_question.h"

#include "solver/questions/explanation.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

class FirstGoal : public AnswerReader {
public:
    explicit FirstGoal(const Task& task) : task_(task) {}

    void read(const Trace& trace, Turn firstNew, Solution& solution) override {
        if (const std::optional<StateId> goal = goalIn(trace, firstNew)) {
            solution.answer = trace.costOf(*goal);
            solution.answerState = goal;
            solution.decidingState = goal;
        } else if (trace.isFinished()) {
            solution.answer = unreachable;
        }
    }

private:
    std::optional<StateId> goalIn(const Trace& trace, Turn first) const {
        if (task_.goal.isOneState())
            return trace.find(task_.goal.amounts, first);
        for (Turn turn = first, end = trace.orderedCount(); turn < end; ++turn) {
            if (task_.isGoal(trace.state(trace.takenAt(turn))))
                return trace.takenAt(turn);
        }
        return std::nullopt;
    }

    const Task& task_;
};

} // namespace

std::unique_ptr<AnswerReader> GoalQuestion::makeReader(const Task& task) const {
    return std::make_unique<FirstGoal>(task);
}

Message GoalQuestion::headline(const Solution& solution) const {
    return solution.answer == unreachable ? Message::tr("-1: no way") : headlineOf(*solution.answer);
}

Message GoalQuestion::explain(const Solution& solution) const {
    if (solution.answer == unreachable)
        return whyNotMet(solution, solution.task.goal);
    return solution.answer == 0 ? Message::tr("The start already meets the goal.") : explainWay(solution);
}

Message GoalQuestion::compare(const Solution& truth, const Solution& found) const {
    if (truth.answer == unreachable)
        return Question::compare(truth, found);
    if (found.answer == unreachable)
        return Message::tr("%1 misses it, and returns -1.").arg(titleOf(found.strategy));
    return compareWay(truth, found);
}

OwnCode GoalQuestion::code(const Task& task, const std::string& measure) const {
    return {.setUp = "", .test = goalTestOf(task), .action = "  return " + measure, .end = "return -1"};
}

Announcement GoalQuestion::announce(const Solution& solution) const {
    const std::string goal = nameOfState(solution, *solution.decidingState);
    const bool isWater = weighsWater(solution.strategy);
    Message caption =
        isWater
            ? Message::tr(
                  "%1 is taken from %2 and meets the goal, so the program returns the water moved: %3.")
            : Message::tr("%1 is taken from %2 and meets the goal, so the program returns its layer: %3.");
    return {Message::tr("Goal found: %1").arg(goal),
            std::move(caption)
                .arg(goal)
                .arg(frontierOf(solution.strategy))
                .arg(isWater ? Message::verbatim(grouped(*solution.answer)) : movesText(*solution.answer))};
}

std::optional<Cause> GoalQuestion::faultIn(const Solution& solution,
                                           std::span<const std::int64_t> answer) const {
    if (answer.size() != 1 || answer[0] < unreachable || answer[0] == solution.answer)
        return std::nullopt;
    if (solution.answer == unreachable) {
        return Cause{
            Cause::Tag::Impossible,
            Message::tr("Your answer is %1, but the goal cannot be reached at all.").arg(costText(answer[0])),
            explain(solution)};
    }
    const auto cause = [&](Cause::Tag tag, Message sentence) {
        return causeAt(*solution.trace, *solution.answerState, tag,
                       std::move(sentence)
                           .arg(nameOfState(solution, *solution.answerState))
                           .arg(costText(*solution.answer))
                           .arg(costText(answer[0])));
    };
    if (answer[0] == unreachable)
        return cause(Cause::Tag::Missed,
                     Message::tr("Your answer says that there is no way, but %1 can be reached with %2."));
    if (answer[0] < solution.answer)
        return cause(Cause::Tag::Impossible,
                     Message::tr("Your answer is %3, but the best way, to %1, takes %2."));
    return cause(Cause::Tag::Late, Message::tr("Your answer is %3, but %1 can be reached with %2."));
}

std::optional<StateId> GoalQuestion::missedBy(const Solution& solution, Listed listed) const {
    if (!solution.answerState)
        return firstUnlisted(*solution.trace, listed);
    // Many programs stop as soon as they see the goal, before they would list it.
    const Task& task = solution.task;
    const std::vector<Move> moves = movesOf(task.puzzle);
    const bool comesNear = std::ranges::any_of(listed, [&](const State& state) {
        return task.isGoal(state) || std::ranges::any_of(moves, [&](Move move) {
                   return task.isGoal(afterMove(task.puzzle.capacity, state, move));
               });
    });
    return comesNear ? std::nullopt : solution.answerState;
}

std::function<bool(const State&)> GoalQuestion::wantedAfter(const Solution& solution, Trail /*trail*/) const {
    return [task = solution.task](const State& state) { return task.isGoal(state); };
}

} // namespace decant
