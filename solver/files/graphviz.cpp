#include "solver/files/graphviz.h"

#include "solver/files/block.h"
#include "solver/problems/problem.h"
#include "solver/questions/explanation.h"
#include "solver/questions/strategies.h"
#include "solver/search/path.h"

namespace decant {
namespace {

/// By id.
std::vector<bool> statesOnPath(const Solution& solution) {
    std::vector<bool> isOnPath(solution.trace->size());
    if (const std::optional<StateId> end = solution.pathEnd()) {
        for (StateId id = *end; !isOnPath[id]; id = solution.trace->parent(id))
            isOnPath[id] = true;
    }
    return isOnPath;
}

/// Nothing here needs escaping: every string is a name of Decant's or a canonical input.
void writeHead(const Solution& solution, Block& block) {
    const Task& task = solution.task;
    block << "digraph search {\n"
          << R"(  label=")" << task.problem->name << " " << inputOf(task) << R"(\n)"
          << titleOf(solution.strategy).render() << " search";
    block << (solution.isFinished() ? "." : ", so far.");
    if (const std::optional<StateId> end = solution.pathEnd())
        block << " Bold: its path to " << nameOfState(solution, *end) << ".";
    block << " Double outline: a goal state.\";\n"
             "  labelloc=t; ordering=out; fontname=Helvetica;\n"
             "  node [shape=box, style=rounded, fontname=Helvetica];\n"
             "  edge [fontname=Helvetica, fontsize=10];\n";
}

} // namespace

void writeTree(const Solution& solution, const Sink& sink) {
    const Trace& trace = *solution.trace;
    const Puzzle& puzzle = trace.puzzle();
    const std::vector<bool> isOnPath = statesOnPath(solution);
    const std::vector<Move> moves = movesOf(puzzle);
    std::vector<std::string> moveNames;
    moveNames.reserve(moves.size());
    for (const Move move : moves)
        moveNames.push_back(moveName(move).render());

    Block block;
    writeHead(solution, block);
    StateId written = 0;
    const auto writeState = [&](StateId id) {
        const State state = trace.state(id);
        const std::string_view end = isOnPath[id] ? ", penwidth=3];\n" : "];\n";
        block << "  " << id << R"( [label=")" << stateText(state, puzzle.jugCount) << "\""
              << (solution.task.isGoal(state) ? ", peripheries=2" : "") << end;
        if (const StateId parent = trace.parent(id); id != 0) {
            const auto move =
                std::find(moves.begin(), moves.end(), moveBetween(puzzle, trace.state(parent), state));
            block << "  " << parent << " -> " << id << R"( [label=" )" << moveNames[move - moves.begin()]
                  << "\"" << end;
        }
        if (++written % rowsPerBlock == 0)
            block.sendTo(sink, static_cast<double>(written) / trace.size());
    };
    // Graphviz puts children from left to right as they are written: as they were taken, then those that
    // wait.
    for (Turn turn = 0; turn < trace.orderedCount(); ++turn)
        writeState(trace.takenAt(turn));
    for (StateId id = 0; written < trace.size(); ++id) {
        if (trace.turnOf(id) == Trace::noTurn)
            writeState(id);
    }
    (block << "}\n").sendTo(sink, 1);
}

} // namespace decant
