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

/// "3, 8, 11", cut short.
template <class Amounts>
std::string listOf(const Amounts& amounts) {
    constexpr int mostListed = 12;
    std::string list;
    int listed = 0;
    for (const std::int64_t amount : amounts) {
        if (++listed > mostListed)
            return list + ", …";
        list += (list.empty() ? "" : ", ") + std::to_string(amount);
    }
    return list;
}

/// For an answer that has every right value and no other.
Cause disorderIn(std::span<const std::int64_t> answer) {
    std::set<std::int64_t> met;
    for (const std::int64_t amount : answer) {
        if (!met.insert(amount).second)
            return {
                Cause::Tag::Order,
                Message::tr("Your answer has the right values, but %1 is there more than once.").arg(amount)};
    }
    const auto fall = std::ranges::is_sorted_until(answer);
    return {Cause::Tag::Order,
            Message::tr("Your answer has the right values, but %1 comes before %2, and they must rise.")
                .arg(fall[-1])
                .arg(*fall)};
}

class EveryAmount : public Question {
public:
    Wording wording() const override {
        return {Message::tr("C while %1"), Message::tr("Which amounts can C hold while %1?")};
    }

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

    std::optional<Cause> faultIn(const Solution& solution,
                                 std::span<const std::int64_t> answer) const override {
        if (answer.empty() || std::ranges::equal(answer, solution.amounts, {}, {}, &AmountFound::amount))
            return std::nullopt;
        std::set<std::int64_t> extra(answer.begin(), answer.end());
        std::vector<std::int64_t> missing;
        std::optional<StateId> nearest; // of the missed states, the one that most likely led to the others
        for (const AmountFound& found : solution.amounts) {
            if (extra.erase(found.amount) == 0) {
                missing.push_back(found.amount);
                nearest = std::min(nearest.value_or(found.state), found.state);
            }
        }
        if (!nearest && extra.empty())
            return disorderIn(answer);
        Cause cause = nearest ? missingAt(solution, *nearest) : impossible(solution.task, *extra.begin());
        if (missing.size() > 1)
            cause.detail = joined(cause.detail, Message::tr("Missing: %1.").arg(listOf(missing)));
        if (extra.size() > (nearest ? 0 : 1))
            cause.detail = joined(cause.detail, Message::tr("Extra: %1.").arg(listOf(extra)));
        return cause;
    }

    std::optional<StateId> missedBy(const Solution& solution, Listed listed) const override {
        const std::optional<StateId> goal = firstUnlisted(
            *solution.trace, listed, [&](const State& state) { return solution.task.isGoal(state); });
        return goal ? goal : firstUnlisted(*solution.trace, listed);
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
        const std::string list = listOf(collected(solution.task, trail));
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

private:
    static Cause missingAt(const Solution& solution, StateId id) {
        const Trace& trace = *solution.trace;
        return causeAt(trace, id, Cause::Tag::Missed,
                       Message::tr("Your answer lacks %1, which C holds at %2, after %3.")
                           .arg(trace.state(id)[solution.task.lastJug()])
                           .arg(nameOfState(solution, id))
                           .arg(movesText(trace.layerOf(id))));
    }

    static Cause impossible(const Task& task, std::int64_t amount) {
        Cause cause{Cause::Tag::Impossible,
                    Message::tr("Your answer has %1, but C never holds that while A is empty.").arg(amount)};
        const std::int64_t total = totalOf(task.puzzle.start);
        if (amount >= 0 && amount <= total && total - amount <= task.puzzle.capacity[1])
            cause.state = State{0, static_cast<Amount>(total - amount), static_cast<Amount>(amount)};
        return cause;
    }
};

} // namespace

const Question& everyAmount() {
    static const EveryAmount question;
    return question;
}

} // namespace decant
