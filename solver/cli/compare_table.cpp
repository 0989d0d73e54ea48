#include "solver/cli/compare_table.h"

#include "solver/cli/terminal.h"
#include "solver/questions/explanation.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

/// Until the goal is taken, or else to the end.
Solution searchAsAProgramDoes(const Task& task, Strategy strategy) {
    Solver solver(task, {}, strategy);
    const Solution& solution = solver.solution();
    const bool mayStop = task.question->returnsEarly() && solution.answer != unreachable;
    searchWithProgress(solver, mayStop ? Need::Path : Need::Everything);
    // A queue's goal is known while it still waits.
    while (mayStop && solution.answerState && !solution.hasFailed() &&
           solution.trace->takenCount() < solution.trace->turnOf(*solution.answerState))
        solver.searchBriefly();
    return std::move(solver).solution();
}

/// While the first so many states are expanded. O(states).
StateId largestFrontier(const Trace& trace, Turn expanded) {
    StateId largest = 1;
    if (trace.goesByLayers()) { // the queue is longest just as a state joins it, and that needs no search
        for (StateId id = 1; id < trace.size() && trace.parent(id) < expanded; ++id)
            largest = std::max(largest, id - trace.parent(id));
        return largest;
    }
    for (Turn taken = 1; taken <= expanded; ++taken)
        largest = std::max(largest, trace.seenAfter(taken) - taken);
    return largest;
}

std::string countsOf(const Solution& solution) {
    const Trace& trace = *solution.trace;
    std::string row = ",";
    if (solution.answerState) {
        const Path path(trace, *solution.answerState);
        row = std::to_string(path.moveCount()) + "," + std::to_string(path.water());
    }
    const bool stops = solution.task.question->returnsEarly() && solution.answerState;
    const Turn expanded = stops ? trace.turnOf(*solution.answerState) : trace.size();
    for (const int count :
         {expanded + (stops ? 1 : 0), trace.seenAfter(expanded), largestFrontier(trace, expanded)})
        row += "," + std::to_string(count);
    return row;
}

} // namespace

ExitStatus writeComparison(const Task& task) {
    std::string table = "search,moves,water,taken,seen,largest_frontier\n";
    std::vector<std::string> troubles;
    for (const Strategy strategy : allStrategies) {
        if (!whyUnfit(strategy, task).empty())
            continue;
        const std::string key(keyOf(strategy));
        if (const Solution solution = searchAsAProgramDoes(task, strategy); solution.hasFailed())
            troubles.push_back(key + ": " + whyStopped(solution).render());
        else
            table += key + "," + countsOf(solution) + "\n";
    }
    Output output;
    output.write(table);
    output.commit();
    for (const std::string& trouble : troubles)
        tell(trouble);
    return troubles.empty() ? Done : Trouble;
}

} // namespace decant
