#pragma once

#include "solver/questions/solution.h"
#include "solver/search/frontier_order.h"

namespace decant {

// The table that a course asks for: a row for step 0, and one for each state that is taken, up to the taking
// of the goal or else to the end. A solution that is passed in must have a trace.

constexpr int mostTableSteps = 500;

struct StepRow {
    std::optional<StateId> taken{}; ///< None at step 0.
    /// In the order in which they were put in. A waiting state that gets a better way is put in again.
    std::vector<StateId> added{};
    std::vector<StateId> frontier{}; ///< The first few or all, the next to be taken first.
    StateId frontierSize = 0;
    StateId seen = 0;
    WayId ways = 0; ///< Made by now, so that `wayTo(id, ways)` is the way that a state has in this row.
};

/// As far as the search has come, and no further than `mostTableSteps`. Step 0 counts as a row.
int stepRowCount(const Solution& solution);
/// Whether those rows are all that there are.
bool isStepTableWhole(const Solution& solution);

/// For a step below the count of rows. The order is of the solution's trace, and null for breadth-first.
StepRow stepRow(const Solution& solution, int step, const FrontierOrder* order, int mostListed);
/// Every row, with all of its frontier.
std::vector<StepRow> stepRows(const Solution& solution);

/// Searches until the table is whole, or has more steps than it may. The search must fit the task.
Solution solveForStepTable(const Task& task, std::optional<Strategy> strategy);

} // namespace decant
