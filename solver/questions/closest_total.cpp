#include "solver/questions/explanation.h"
#include "solver/questions/question.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

std::int64_t differenceAt(const Task& task, const State& state) {
    return std::abs(task.goal.value - totalOf(state));
}

/// Every total is a multiple of the common divisor, up to all jugs being full. With moves to spare, two empty
/// jugs reach each of those.
std::int64_t leastDifferenceEver(const Task& task) {
    const Amount unit = commonDivisor(task.puzzle);
    const std::int64_t wanted = task.goal.value;
    const std::int64_t most = totalOf(task.puzzle.capacity);
    return wanted > most ? wanted - most : std::min(wanted % unit, unit - wanted % unit);
}

/// Without the move limit; INT64_MAX if there is no way.
std::int64_t fewestMovesToTotal(const State& capacity, std::int64_t total) {
    const std::int64_t moves =
        *movesByArithmetic({.kind = Goal::Kind::Total, .value = total}, {.capacity = capacity});
    return moves == unreachable ? INT64_MAX : moves;
}

Message whetherMoreMovesHelp(const Task& task, std::int64_t difference) {
    assert(isTwoEmptyJugs(task.puzzle));
    const State& capacity = task.puzzle.capacity;
    const std::int64_t wanted = task.goal.value;
    const std::int64_t least = leastDifferenceEver(task);
    if (least == difference && wanted > totalOf(capacity))
        return Message::tr("More moves would not help: both pails hold only %1.").arg(totalOf(capacity));
    if (least == difference)
        return Message::tr("More moves would not help: every total is a multiple of %1.")
            .arg(commonDivisor(task.puzzle));
    const std::int64_t moves =
        std::min(fewestMovesToTotal(capacity, wanted - least), fewestMovesToTotal(capacity, wanted + least));
    return Message::tr("More moves would help: with %1 the difference is %2.")
        .arg(movesText(moves))
        .arg(least);
}

class ClosestSoFar : public AnswerReader {
public:
    explicit ClosestSoFar(const Task& task) : task_(task), unbeatable_(leastDifferenceEver(task)) {}

    void read(const Trace& trace, Turn firstNew, Solution& solution) override {
        for (Turn turn = firstNew; turn < trace.orderedCount() && least_ > unbeatable_; ++turn) {
            const StateId id = trace.takenAt(turn);
            if (const std::int64_t difference = differenceAt(task_, trace.state(id)); difference < least_) {
                least_ = difference;
                closest_ = id;
            }
        }
        if (least_ == unbeatable_ || trace.isFinished()) {
            solution.answer = least_;
            solution.answerState = closest_;
            solution.decidingState = closest_;
        }
    }

private:
    const Task& task_;
    std::int64_t unbeatable_;
    std::int64_t least_ = INT64_MAX;
    StateId closest_ = 0;
};

class ClosestTotal : public Question {
public:
    Wording wording() const override {
        return {Message::tr("closest to %1"), Message::tr("How close can we come to %1?")};
    }

    std::unique_ptr<AnswerReader> makeReader(const Task& task) const override {
        return std::make_unique<ClosestSoFar>(task);
    }

    Message headline(const Solution& solution) const override {
        return Message::tr("Off by %1").arg(*solution.answer);
    }

    Message explain(const Solution& solution) const override {
        Message found = solution.answer == 0 ? Message::tr("The total is exactly %1 at %2, after %3.")
                                             : Message::tr("The closest total is %1, at %2 after %3.");
        found = std::move(found)
                    .arg(bestTotal(solution))
                    .arg(nameOfState(solution, *solution.answerState))
                    .arg(movesText(solution.trace->layerOf(*solution.answerState)));
        return solution.answer == 0 ? found
                                    : joined(found, whetherMoreMovesHelp(solution.task, *solution.answer));
    }

    Message compare(const Solution& truth, const Solution& found) const override {
        if (found.answer == truth.answer)
            return Question::compare(truth, found);
        return Message::tr("%1 misses it, and is off by %2.").arg(titleOf(found.strategy)).arg(*found.answer);
    }

    OwnCode code(const Task& task, const std::string& /*measure*/) const override {
        return {.setUp = "; best = inf",
                .test = "gap = abs(" + std::to_string(task.goal.value) + " - sum(state))",
                .action = "best = min(best, gap)",
                .end = "return best"};
    }

    std::optional<std::int64_t> gapAt(const Task& task, const State& taken) const override {
        return differenceAt(task, taken);
    }

    Message remarkOn(const Task& task, const State& taken) const override {
        return Message::tr("Its total, %1, is off by %2.").arg(totalOf(taken)).arg(differenceAt(task, taken));
    }

    Announcement announce(const Solution& solution) const override {
        return {Message::tr("Closest total found: %1").arg(nameOfState(solution, *solution.decidingState)),
                joined(remarkOn(solution.task, solution.trace->state(*solution.decidingState)),
                       Message::tr(
                           "No later state is closer, but the program goes on until nothing is left in %1.")
                           .arg(frontierOf(solution.strategy)))};
    }

    Message nameOfAnswerState(const Solution& solution) const override {
        return Message::tr("closest total: %1").arg(bestTotal(solution));
    }

    std::optional<Goal> goalFor(const State& state) const override {
        return Goal{.kind = Goal::Kind::Total, .value = totalOf(state)};
    }

    Message offerAsGoal(const Puzzle& /*puzzle*/, const State& state) const override {
        return Message::tr("Make %1 the wanted total").arg(totalOf(state));
    }

    std::optional<Cause> faultIn(const Solution& solution,
                                 std::span<const std::int64_t> answer) const override {
        if (answer.size() != 1 || answer[0] == solution.answer)
            return std::nullopt;
        const bool isMiss = answer[0] > solution.answer;
        Message sentence = Message::tr(
            "Your answer says off by %1, but within %3 no total is closer than %2, which is off by %4.");
        if (isMiss && solution.answer == 0)
            sentence = Message::tr("Your answer says off by %1, but the total can be exactly %2, after %3.");
        else if (isMiss)
            sentence = Message::tr(
                "Your answer says off by %1, but the total can be %2, after %3, which is off by only %4.");
        const Trace& trace = *solution.trace;
        const int moves = isMiss ? trace.layerOf(*solution.answerState) : *solution.task.puzzle.moveLimit;
        return causeAt(trace, *solution.answerState, isMiss ? Cause::Tag::Missed : Cause::Tag::Impossible,
                       std::move(sentence)
                           .arg(answer[0])
                           .arg(bestTotal(solution))
                           .arg(movesText(moves))
                           .arg(*solution.answer));
    }

    bool dependsOnMoves() const override { return true; }

    std::optional<StateId> missedBy(const Solution& solution, Listed listed) const override {
        return std::ranges::any_of(listed, wantedAfter(solution, {})) ? std::nullopt : solution.answerState;
    }

    bool letsPlayerStop() const override { return true; }

    Message score(const Solution& solution, Trail trail) const override {
        return Message::tr("Difference: %1").arg(differenceAt(solution.task, trail.back()));
    }

    Message verdict(const Solution& solution, Trail trail) const override {
        if (differenceAt(solution.task, trail.back()) == solution.answer)
            return Message::tr("That is the best possible.");
        return Message::tr("The best possible difference is %1.").arg(*solution.answer);
    }

    std::function<bool(const State&)> wantedAfter(const Solution& solution, Trail /*trail*/) const override {
        return [task = solution.task, best = *solution.answer](const State& state) {
            return differenceAt(task, state) == best;
        };
    }

    Message deadEnd() const override {
        return Message::tr("The best total can no longer be reached. Undo, or restart.");
    }

private:
    static std::int64_t bestTotal(const Solution& solution) {
        return totalOf(solution.trace->state(*solution.answerState));
    }
};

} // namespace

const Question& closestTotal() {
    static const ClosestTotal question;
    return question;
}

} // namespace decant
