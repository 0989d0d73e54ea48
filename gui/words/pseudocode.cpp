#include "gui/words/pseudocode.h"

namespace decant {

std::vector<CodeLine> pseudocodeOf(const Scene& scene) {
    const Task& task = scene.task();
    const Moment& moment = scene.moment;
    const OwnCode own = task.question->code(task, "dist[state]");
    const bool isStart = scene.step == 0;
    const bool isScored = moment.isJustTaken && (!own.actsOnGoalsOnly || task.isGoal(scene.shownState()));
    const bool hasTried = !moment.attempts.empty();
    const bool byMove = hasTried && scene.stepSize == StepSize::ByMove;
    const bool hasAdded = hasTried && moment.added().size() > 0;

    std::vector<CodeLine> lines;
    const auto add = [&](const std::string& text, bool hasRun) {
        lines.push_back({QString::fromStdString(text), hasRun && !moment.isPastReturn});
    };
    add("queue = deque([start])", isStart);
    add("dist = {start: 0}" + own.setUp, isStart);
    add("while queue:",
        !isStart && (moment.kind == Moment::Kind::Layer || moment.kind == Moment::Kind::Edge));
    add("  state = queue.popleft()", moment.isJustTaken);
    add("  " + own.test, moment.isJustTaken);
    add("  " + own.action, isScored);
    if (task.puzzle.moveLimit)
        add("  if dist[state] == " + std::to_string(*task.puzzle.moveLimit) + ": continue",
            moment.atMoveLimit);
    add("  for move in moves:", hasTried && !byMove);
    add("    next = move(state)", byMove);
    add("    if next not in dist:", byMove);
    add("      dist[next] = dist[state] + 1", hasAdded);
    add("      queue.append(next)", hasAdded);
    add(own.end, moment.kind == Moment::Kind::End);
    return lines;
}

} // namespace decant
