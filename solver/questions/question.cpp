#include "solver/questions/question.h"

#include "solver/questions/strategies.h"

namespace decant {
namespace {

std::string conditionOf(const Goal& goal, int jugCount) {
    if (goal.kind == Goal::Kind::AnyJug)
        return std::to_string(goal.value) + " in state";
    if (goal.kind == Goal::Kind::Total)
        return "sum(state) == " + std::to_string(goal.value);
    if (goal.kind == Goal::Kind::Halves)
        return "state.count(" + std::to_string(goal.value) + " / 2) >= 2";
    if (goal.isOneState())
        return "state == " + stateText(goal.amounts, jugCount);
    std::string terms;
    for (int jug = 0; jug < jugCount; ++jug) {
        if (goal.amounts[jug] != Goal::anyAmount)
            terms += (terms.empty() ? "state." : " and state.") + jugName(jug) +
                     " == " + std::to_string(goal.amounts[jug]);
    }
    return terms.empty() ? "True" : terms;
}

} // namespace

Strategy Task::ownStrategy() const {
    return question->strategy();
}

Message Question::compare(const Solution& /*truth*/, const Solution& found) const {
    return Message::tr("%1 finds the same answer.").arg(titleOf(found.strategy));
}

Message Question::aim(const Solution& solution, Trail /*trail*/) const {
    const Goal& goal = solution.task.goal;
    switch (goal.kind) {
    case Goal::Kind::AnyJug: return Message::tr("Get %1 into any one jug.").arg(goal.value);
    case Goal::Kind::Total: return Message::tr("Bring the total to %1.").arg(goal.value);
    case Goal::Kind::Halves: return Message::tr("Get half of %1 into each of two jugs.").arg(goal.value);
    case Goal::Kind::Amounts: break;
    }
    return Message::tr("Bring the jugs to %1.").arg(stateText(goal.amounts, solution.task.puzzle.jugCount));
}

std::optional<StateId> firstUnlisted(const Trace& trace, Listed listed,
                                     const std::function<bool(const State&)>& isWanted) {
    for (StateId id = 0; id < trace.size(); ++id) {
        const State state = trace.state(id);
        if ((!isWanted || isWanted(state)) && !std::ranges::binary_search(listed, state))
            return id;
    }
    return std::nullopt;
}

std::string goalTestOf(const Task& task) {
    constexpr std::size_t widest = 30; // the code pane is narrow
    const std::string condition = conditionOf(task.goal, task.puzzle.jugCount);
    return "if " + (condition.size() > widest ? "is_goal(state)" : condition) + ":";
}

} // namespace decant
