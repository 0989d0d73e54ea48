#include "solver/questions/comparison.h"
#include "solver/questions/explanation.h"
#include "solver/questions/question.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

/// The most that one jug holds without passing the wanted amount; 0 if all pass it.
Amount closestIn(const Task& task, const State& state) {
    Amount closest = 0;
    for (const Amount amount : state) {
        if (amount <= task.goal.value)
            closest = std::max(closest, amount);
    }
    return closest;
}

/// No jug can come closer: amounts are multiples of the common divisor, and no more than there is.
std::int64_t closestEver(const Task& task) {
    const Puzzle& puzzle = task.puzzle;
    const std::int64_t most =
        puzzle.allowed.fill ? task.goal.value : std::min(task.goal.value, totalOf(puzzle.start));
    return most - most % commonDivisor(puzzle);
}

class ClosestSoFar : public AnswerReader {
public:
    explicit ClosestSoFar(const Task& task) : task_(task), unbeatable_(closestEver(task)) {}

    void read(const Trace& trace, Turn firstNew, Solution& solution) override {
        for (Turn turn = firstNew; turn < trace.orderedCount() && most_ < unbeatable_; ++turn) {
            const StateId id = trace.takenAt(turn);
            if (const Amount amount = closestIn(task_, trace.state(id)); amount > most_) {
                most_ = amount;
                closest_ = id;
            }
        }
        if (most_ == unbeatable_ || trace.isFinished()) {
            solution.answer = trace.costOf(closest_);
            solution.closestAmount = most_;
            solution.answerState = closest_;
            solution.decidingState = closest_;
        }
    }

private:
    const Task& task_;
    std::int64_t unbeatable_;
    Amount most_ = -1;
    StateId closest_ = 0;
};

class ClosestAmount : public Question {
public:
    Wording wording() const override {
        return {
            Message::tr("up to %1, least water"),
            Message::tr(
                "How close can we come to %1 without passing it, and how little must be poured for that?")};
    }

    Strategy strategy() const override { return Strategy::Dijkstra; }

    std::unique_ptr<AnswerReader> makeReader(const Task& task) const override {
        return std::make_unique<ClosestSoFar>(task);
    }

    Message headline(const Solution& solution) const override {
        return Message::tr("%1, pouring %2").arg(*solution.closestAmount).arg(*solution.answer);
    }

    Message explain(const Solution& solution) const override {
        const std::int64_t wanted = solution.task.goal.value;
        return joined(solution.closestAmount == wanted
                          ? Message()
                          : Message::tr("No jug can hold %1, and %2 is the closest below it.")
                                .arg(wanted)
                                .arg(*solution.closestAmount),
                      Message::tr("A jug holds %1 at %2, and no way to %1 pours less than %3.")
                          .arg(*solution.closestAmount)
                          .arg(nameOfState(solution, *solution.answerState))
                          .arg(*solution.answer));
    }

    Message compare(const Solution& truth, const Solution& found) const override {
        return compareWater(truth, found);
    }

    OwnCode code(const Task& task, const std::string& measure) const override {
        const std::string wanted = std::to_string(task.goal.value);
        return {.setUp = "; best = inf",
                .test = "gap = short_of(" + wanted + ", state)",
                .action = "if gap < best: best, at = gap, state",
                .end = "return " + measure.substr(0, measure.find('[')) + "[at], " + wanted + " - best"};
    }

    std::optional<std::int64_t> gapAt(const Task& task, const State& taken) const override {
        return task.goal.value - closestIn(task, taken);
    }

    Message remarkOn(const Task& task, const State& taken) const override {
        const Amount closest = closestIn(task, taken);
        if (closest == task.goal.value)
            return Message::tr("A jug holds exactly %1.").arg(closest);
        if (std::count(taken.begin(), taken.begin() + task.puzzle.jugCount, closest) == 0)
            return Message::tr("Every jug holds more than %1.").arg(task.goal.value);
        return Message::tr("Its closest amount, %1, is short of %2 by %3.")
            .arg(closest)
            .arg(task.goal.value)
            .arg(*gapAt(task, taken));
    }

    Announcement announce(const Solution& solution) const override {
        return {Message::tr("Closest amount found: %1").arg(nameOfState(solution, *solution.decidingState)),
                joined(remarkOn(solution.task, solution.trace->state(*solution.decidingState)),
                       Message::tr(
                           "No later state is closer, but the program goes on until nothing is left in %1.")
                           .arg(frontierOf(solution.strategy)))};
    }

    Message nameOfAnswerState(const Solution& solution) const override {
        return Message::tr("closest amount: %1").arg(*solution.closestAmount);
    }

    std::optional<Cause> faultIn(const Solution& solution,
                                 std::span<const std::int64_t> answer) const override {
        if (answer.size() != 2 || (answer[0] == solution.answer && answer[1] == solution.closestAmount))
            return std::nullopt;
        const auto cause = [&](Cause::Tag tag, Message sentence) {
            return causeAt(*solution.trace, *solution.answerState, tag,
                           std::move(sentence)
                               .arg(answer[0])
                               .arg(answer[1])
                               .arg(*solution.answer)
                               .arg(*solution.closestAmount)
                               .arg(solution.task.goal.value));
        };
        if (answer[1] < solution.closestAmount)
            return cause(Cause::Tag::Missed, Message::tr("Your amount is %2, but a jug can hold %4."));
        if (answer[1] > solution.closestAmount)
            return cause(Cause::Tag::Impossible,
                         Message::tr("Your amount is %2, but the most up to %5 that a jug can hold is %4."));
        if (answer[0] < solution.answer)
            return cause(Cause::Tag::Impossible,
                         Message::tr("Your answer pours %1, but no way to %4 pours less than %3."));
        return cause(Cause::Tag::Late, Message::tr("Your answer pours %1, but %3 is enough to get %4."));
    }

    std::optional<StateId> missedBy(const Solution& solution, Listed listed) const override {
        return std::ranges::any_of(listed, wantedAfter(solution, {})) ? std::nullopt : solution.answerState;
    }

    bool letsPlayerStop() const override { return true; }

    Message score(const Solution& solution, Trail trail) const override {
        return Message::tr("Closest: %1 · poured: %2")
            .arg(closestIn(solution.task, trail.back()))
            .arg(waterAlong(solution.task.puzzle, trail));
    }

    Message aim(const Solution& solution, Trail /*trail*/) const override {
        return Message::tr("Get %1 into any one jug, or as close below it as you can, pouring little.")
            .arg(solution.task.goal.value);
    }

    Message verdict(const Solution& solution, Trail trail) const override {
        if (closestIn(solution.task, trail.back()) == solution.closestAmount &&
            waterAlong(solution.task.puzzle, trail) == solution.answer)
            return Message::tr("That is the best possible.");
        return Message::tr("The best possible is %1, pouring %2.")
            .arg(*solution.closestAmount)
            .arg(*solution.answer);
    }

    std::function<bool(const State&)> wantedAfter(const Solution& solution, Trail /*trail*/) const override {
        return [task = solution.task, best = *solution.closestAmount](const State& state) {
            return closestIn(task, state) == best;
        };
    }

    Message deadEnd() const override {
        return Message::tr("The best amount can no longer be reached. Undo, or restart.");
    }
};

} // namespace

const Question& closestAmount() {
    static const ClosestAmount question;
    return question;
}

} // namespace decant
