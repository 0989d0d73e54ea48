#include "solver/questions/explanation.h"
#include "solver/questions/question.h"
#include "solver/questions/strategies.h"

#include <boost/sort/spreadsort/integer_sort.hpp>
#include <set>

namespace decant {
namespace {

class AmountsSoFar : public AnswerReader {
public:
    explicit AmountsSoFar(const Task& task) : task_(task) { found_.reserve(usualCount); }

    void read(const Trace& trace, Turn firstNew, Solution& solution) override {
        for (Turn turn = firstNew; turn < trace.orderedCount(); ++turn) {
            const StateId id = trace.takenAt(turn);
            if (const State state = trace.state(id); task_.isGoal(state))
                found_.push_back({state[task_.lastJug()], id});
        }
        if (!trace.isFinished())
            return;
        assert(!found_.empty());
        const StateId last = found_.back().state;
        boost::sort::spreadsort::integer_sort(
            found_.begin(), found_.end(),
            [](AmountFound each, unsigned shift) { return each.amount >> shift; },
            [](AmountFound a, AmountFound b) { return a.amount < b.amount; });
        assert(std::ranges::adjacent_find(found_, {}, &AmountFound::amount) == found_.end());
        solution.answer = std::ssize(found_);
        solution.answerState = found_.front().state;
        solution.decidingState = last;
        solution.amounts = std::move(found_);
    }

private:
    static constexpr std::size_t usualCount = 128;

    const Task& task_;
    std::vector<AmountFound> found_;
};

std::set<Amount> collected(const Task& task, Trail trail) {
    std::set<Amount> amounts;
    for (const State& state : trail) {
        if (task.isGoal(state))
            amounts.insert(state[task.lastJug()]);
    }
    return amounts;
}

class EveryAmount : public Question {
public:
    std::unique_ptr<AnswerReader> makeReader(const Task& task) const override {
        return std::make_unique<AmountsSoFar>(task);
    }

    Message headline(const Solution& /*solution*/) const override { return {}; }

    Message explain(const Solution& /*solution*/) const override {
        return Message::tr("Amounts in C while A is empty.");
    }

    OwnCode code(const Task& task, const std::string& /*measure*/) const override {
        return {.setUp = "; found = set()",
                .test = goalTestOf(task),
                .action = "  found.add(state." + jugName(task.lastJug()) + ")",
                .end = "return sorted(found)"};
    }

    Message remarkOn(const Task& task, const State& taken) const override {
        return task.isGoal(taken)
                   ? Message::tr("A is empty, so the %1 in C joins the answer.").arg(taken[task.lastJug()])
                   : Message();
    }

    Announcement announce(const Solution& solution) const override {
        return {Message::tr("Last amount found: %1").arg(nameOfState(solution, *solution.decidingState)),
                joined(remarkOn(solution.task, solution.trace->state(*solution.decidingState)),
                       Message::tr(
                           "No later state adds to it, but the program goes on until nothing is left in %1.")
                           .arg(frontierOf(solution.strategy)))};
    }

    bool hasWon(const Solution& solution, Trail trail) const override {
        return std::ssize(collected(solution.task, trail)) == solution.answer;
    }

    Message score(const Solution& solution, Trail trail) const override {
        return Message::tr("%1 of %2 found")
            .arg(std::ssize(collected(solution.task, trail)))
            .arg(*solution.answer);
    }

    Message aim(const Solution& solution, Trail trail) const override {
        constexpr int mostListed = 12;
        std::string list;
        int listed = 0;
        for (const Amount amount : collected(solution.task, trail)) {
            if (++listed > mostListed) {
                list += ", …";
                break;
            }
            list += (list.empty() ? "" : ", ") + std::to_string(amount);
        }
        return joined(Message::tr("Find every amount that C can hold while A is empty."),
                      list.empty() ? Message() : Message::tr("Found so far: %1.").arg(list));
    }

    Message verdict(const Solution& /*solution*/, Trail trail) const override {
        return Message::tr("You found every amount, in %1.").arg(movesText(std::ssize(trail) - 1));
    }

    std::function<bool(const State&)> wantedAfter(const Solution& solution, Trail trail) const override {
        return [task = solution.task, had = collected(solution.task, trail)](const State& state) {
            return task.isGoal(state) && !had.contains(state[task.lastJug()]);
        };
    }
};

} // namespace

const Question& everyAmount() {
    static const EveryAmount question;
    return question;
}

} // namespace decant
