#include "solver/questions/question.h"

namespace decant {
namespace {

std::string conditionOf(const Goal& goal, int jugCount) {
    if (goal.kind == Goal::Kind::AnyJug)
        return std::to_string(goal.value) + " in state";
    if (goal.kind == Goal::Kind::Total)
        return "sum(state) == " + std::to_string(goal.value);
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

std::string goalTestOf(const Task& task) {
    constexpr std::size_t widest = 30; // the code pane is narrow
    const std::string condition = conditionOf(task.goal, task.puzzle.jugCount);
    return "if " + (condition.size() > widest ? "is_goal(state)" : condition) + ":";
}

} // namespace decant
