#include "gui/words/pseudocode.h"

#include "gui/model/translate.h"

namespace decant {

std::vector<CodeLine> pseudocodeOf(const Scene& scene) {
    const Task& task = scene.task();
    const Moment& moment = scene.moment;
    const bool byMove = scene.stepSize == StepSize::ByMove && !moment.attempts.empty();
    const bool byState = scene.stepSize == StepSize::ByState && !moment.attempts.empty();
    const bool justTaken =
        moment.current && (!byMove || moment.attempts.front().move == movesOf(task.puzzle).front());
    const OwnCode own = task.question->code(task);
    const bool scored = justTaken && (!own.actsOnGoalsOnly || task.isGoal(scene.shownState()));
    const bool added = moment.current && moment.firstNew < moment.seen;

    std::vector<CodeLine> lines{{"queue = deque([start])", scene.step == 0},
                                {QString::fromStdString("dist = {start: 0}" + own.setUp), scene.step == 0},
                                {"while queue:", scene.step > 0 && !moment.current},
                                {"  state = queue.popleft()", justTaken},
                                {QString::fromStdString("  " + own.test), scored},
                                {QString::fromStdString("  " + own.action), scored}};
    if (task.puzzle.moveLimit)
        lines.push_back(
            {QString("  if dist[state] == %1: continue").arg(*task.puzzle.moveLimit), moment.atMoveLimit});
    lines.insert(lines.end(), {{"  for move in moves:", byState},
                               {"    next = move(state)", byMove},
                               {"    if next not in dist:", byMove},
                               {"      dist[next] = dist[state] + 1", added},
                               {"      queue.append(next)", added},
                               {QString::fromStdString(own.end), moment.isEnd}});
    return lines;
}

} // namespace decant
