#include "solver/questions/step_table.h"

#include "solver/questions/solver.h"

#include <numeric>

namespace decant {
namespace {

/// The step that takes the goal, if the search stops there and has dealt with every state before it.
std::optional<Turn> goalStep(const Solution& solution) {
    if (!solution.task.question->returnsEarly() || !solution.answerState)
        return std::nullopt;
    const Turn turn = solution.trace->turnOf(*solution.answerState);
    return turn <= solution.trace->takenCount() ? std::optional(turn + 1) : std::nullopt;
}

Turn lastStep(const Solution& solution) {
    return goalStep(solution).value_or(solution.trace->takenCount());
}

} // namespace

int stepRowCount(const Solution& solution) {
    return std::min(lastStep(solution), mostTableSteps) + 1;
}

bool isStepTableWhole(const Solution& solution) {
    return (goalStep(solution) || solution.isFinished()) && lastStep(solution) <= mostTableSteps;
}

StepRow stepRow(const Solution& solution, int step, const FrontierOrder* order, int mostListed) {
    const Trace& trace = *solution.trace;
    assert(step >= 0 && step < stepRowCount(solution) && trace.goesByLayers() == (order == nullptr));
    const Turn expanded = step == goalStep(solution) ? step - 1 : step;
    StepRow row{.seen = trace.seenAfter(expanded), .ways = trace.waysAfter(expanded)};
    if (step > 0)
        row.taken = trace.takenAt(step - 1);
    for (WayId way = step > 0 ? trace.waysAfter(step - 1) : 0; way < row.ways; ++way)
        row.added.push_back(trace.way(way).state);

    row.frontierSize = row.seen - step;
    const int listed = std::min(row.frontierSize, mostListed);
    if (order != nullptr) {
        row.frontier = order->first(listed, row.ways, step);
    } else {
        row.frontier.resize(listed);
        std::iota(row.frontier.begin(), row.frontier.end(), step);
    }
    return row;
}

std::vector<StepRow> stepRows(const Solution& solution) {
    const std::unique_ptr<FrontierOrder> order =
        solution.trace->goesByLayers() ? nullptr : std::make_unique<FrontierOrder>(*solution.trace);
    std::vector<StepRow> rows(stepRowCount(solution));
    for (int step = 0; step < std::ssize(rows); ++step)
        rows[step] = stepRow(solution, step, order.get(), INT32_MAX);
    return rows;
}

Solution solveForStepTable(const Task& task, std::optional<Strategy> strategy) {
    Solver solver(task, {}, strategy);
    const Solution& solution = solver.solution();
    do {
        solver.searchBriefly();
    } while (!solution.hasFailed() && !isStepTableWhole(solution) && lastStep(solution) <= mostTableSteps);
    return std::move(solver).solution();
}

} // namespace decant
