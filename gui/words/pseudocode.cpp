#include "gui/words/pseudocode.h"

#include "gui/model/translate.h"

namespace decant {
namespace {

constexpr int widestLine = 36;

QString goalTest(const Task& task) {
    const Goal& goal = task.goal;
    if (goal.kind == Goal::Kind::AnyJug)
        return QString("%1 in state").arg(goal.value);
    if (goal.kind == Goal::Kind::Total)
        return QString("sum(state) == %1").arg(goal.value);
    if (goal.isOneState())
        return "state == " + stateName(goal.amounts, task.puzzle);
    QStringList terms;
    for (int jug = 0; jug < task.puzzle.jugCount; ++jug) {
        if (goal.amounts[jug] != Goal::anyAmount)
            terms << QString("state.%1 == %2").arg(jugLetter(jug)).arg(goal.amounts[jug]);
    }
    return terms.isEmpty() ? "True" : terms.join(" and ");
}

struct OwnLines {
    QString setUp;
    QString test;
    QString action;
    QString end;
};

OwnLines ownLinesOf(const Task& task) {
    QString test = "  if " + goalTest(task) + ":";
    if (test.size() > widestLine)
        test = "  if is_goal(state):";
    switch (task.question) {
    case Question::EveryAmount:
        return {"; found = set()", test, "    found.add(state." + jugLetter(task.lastJug()) + ")",
                "return sorted(found)"};
    case Question::ClosestTotal:
        return {"; best = inf", QString("  gap = abs(%1 - sum(state))").arg(task.goal.value),
                "  best = min(best, gap)", "return best"};
    case Question::FewestMoves: break;
    }
    return {"", test, "    return dist[state]", "return -1"};
}

} // namespace

std::vector<CodeLine> pseudocodeOf(const Scene& scene) {
    const Task& task = scene.task();
    const Moment& moment = scene.moment;
    const bool byMove = scene.stepSize == StepSize::ByMove && !moment.attempts.empty();
    const bool byState = scene.stepSize == StepSize::ByState && !moment.attempts.empty();
    const bool justTaken =
        moment.current && (!byMove || moment.attempts.front().move == movesOf(task.puzzle).front());
    const bool scored =
        justTaken && (task.question == Question::ClosestTotal || task.isGoal(scene.shownState()));
    const bool added = moment.current && moment.firstNew < moment.seen;

    const OwnLines own = ownLinesOf(task);
    std::vector<CodeLine> lines{{"queue = deque([start])", scene.step == 0},
                                {"dist = {start: 0}" + own.setUp, scene.step == 0},
                                {"while queue:", scene.step > 0 && !moment.current},
                                {"  state = queue.popleft()", justTaken},
                                {own.test, scored},
                                {own.action, scored}};
    if (task.puzzle.moveLimit)
        lines.push_back(
            {QString("  if dist[state] == %1: continue").arg(*task.puzzle.moveLimit), moment.atMoveLimit});
    lines.insert(lines.end(), {{"  for move in moves:", byState},
                               {"    next = move(state)", byMove},
                               {"    if next not in dist:", byMove},
                               {"      dist[next] = dist[state] + 1", added},
                               {"      queue.append(next)", added},
                               {own.end, moment.isEnd}});
    return lines;
}

} // namespace decant
