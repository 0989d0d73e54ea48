#include "solver/files/tables.h"

#include "solver/files/block.h"
#include "solver/problems/problem.h"
#include "solver/questions/explanation.h"
#include "solver/questions/step_table.h"
#include "solver/questions/strategies.h"
#include "solver/text/numbers.h"

namespace decant {
namespace {

struct MoveWords {
    std::string_view move = "start";
    std::string_view from{};
    std::string_view to{};
};

MoveWords wordsFor(std::optional<Move> move) {
    const auto name = [](int jug) { return std::string_view("ABCDEF").substr(jug, 1); };
    if (!move)
        return {};
    if (move->isFill())
        return {"fill", "tap", name(move->to)};
    if (move->isEmpty())
        return {"empty", name(move->from), "drain"};
    return {"pour", name(move->from), name(move->to)};
}

template <class WriteRow>
void writeSteps(const Path* path, Block& block, const Sink& sink, WriteRow writeRow) {
    for (int first = 0; path != nullptr && first <= path->moveCount(); first += rowsPerBlock) {
        const int last = std::min(first + rowsPerBlock - 1, path->moveCount());
        for (const Step& step : path->steps(first, last))
            writeRow(step);
        block.sendTo(sink, (last + 1.0) / (path->moveCount() + 1));
    }
}

void endCsvHeader(Block& block, int jugCount) {
    block << "move,from,to,amount";
    for (int jug = 0; jug < jugCount; ++jug)
        block << "," << jugName(jug);
    block << "\n";
}

void endCsvRow(Block& block, const Step& step, int jugCount) {
    const MoveWords words = wordsFor(step.move);
    block << words.move << "," << words.from << "," << words.to << "," << step.amount;
    for (int jug = 0; jug < jugCount; ++jug)
        block << "," << step.state[jug];
    block << "\n";
}

void writeCsv(int jugCount, const Path* path, Block& block, const Sink& sink) {
    endCsvHeader(block << "step,", jugCount);
    writeSteps(path, block, sink,
               [&](const Step& step) { endCsvRow(block << step.number << ",", step, jugCount); });
}

/// Nothing here needs escaping: every string is a name of Decant's or a canonical input.
void writeJson(const Solution& solution, const Solution& own, const Path* path, Block& block,
               const Sink& sink) {
    if (path != nullptr && path->moveCount() > mostJsonMoves) {
        throw Error(Message::tr("A JSON path holds at most %1 moves, and this one has %2. Export it as CSV.")
                        .arg(mostJsonMoves)
                        .arg(path->moveCount()));
    }
    const Task& task = solution.task;
    block << R"({"format": ")" << savedPathFormat << R"(", "version": )" << savedPathVersion
          << R"(, "problem": ")" << task.problem->name << R"(", "input": ")" << inputOf(task)
          << R"(", "answer": ")" << answerText(own);
    if (!solution.isOwnSearch())
        block << R"(", "search": ")" << keyOf(solution.strategy);
    block << "\",\n \"steps\": [";
    const auto place = [](std::string_view name) {
        return name.empty() ? "null" : '"' + std::string(name) + '"';
    };
    writeSteps(path, block, sink, [&](const Step& step) {
        const MoveWords words = wordsFor(step.move);
        block << (step.number == 0 ? "\n" : ",\n") << R"(  {"step": )" << step.number << R"(, "move": ")"
              << words.move << R"(", "from": )" << place(words.from) << R"(, "to": )" << place(words.to)
              << R"(, "amount": )" << step.amount << R"(, "state": [)";
        for (int jug = 0; jug < task.puzzle.jugCount; ++jug)
            block << (jug == 0 ? "" : ", ") << step.state[jug];
        block << "]}";
    });
    block << "]}\n";
}

Message noPathSentence(const Solution& solution) {
    const Puzzle& puzzle = solution.task.puzzle;
    const bool mayMiss = solution.strategy == Strategy::DepthFirst && puzzle.moveLimit;
    if (!solution.target)
        return mayMiss ? Message::tr("Depth-first search finds no path.") : Message::tr("There is no path.");
    Message sentence = mayMiss ? Message::tr("Depth-first search finds no path to %1.")
                               : Message::tr("There is no path to %1.");
    return std::move(sentence).arg(stateText(*solution.target, puzzle.jugCount));
}

Message headingOf(const Solution& solution, const Path& path) {
    const std::string end = nameOfState(solution, path.end());
    const Message moves = movesText(path.moveCount());
    if (weighsWater(solution.strategy))
        return Message::tr("Least-water path to %1: %2, water moved: %3")
            .arg(end)
            .arg(moves)
            .arg(path.water());
    if (solution.strategy == Strategy::DepthFirst)
        return Message::tr("Depth-first path to %1: %2").arg(end).arg(moves);
    return Message::tr("Shortest path to %1: %2").arg(end).arg(moves);
}

/// The words come last in a row, so that the columns line up in any language.
void writeText(const Solution& solution, const Path* path, Block& block, const Sink& sink,
               const Translator& translate) {
    const Puzzle& puzzle = solution.task.puzzle;
    block << solution.task.problem->name << " " << inputOf(solution.task) << "\n";
    if (path == nullptr) {
        block << noPathSentence(solution).render(translate) << "\n";
        return;
    }
    block << headingOf(solution, *path).render(translate) << "\n\n";

    const std::size_t stepWidth = std::to_string(path->moveCount()).size();
    const std::size_t amountWidth = std::to_string(std::ranges::max(puzzle.capacity)).size() + 2;
    const auto cell = [&](const std::string& text, std::size_t width) {
        block << std::string_view("            ").substr(0, width - text.size()) << text;
    };
    cell("#", stepWidth);
    for (int jug = 0; jug < puzzle.jugCount; ++jug)
        cell(jugName(jug), amountWidth);
    block << "  " << Message::tr("Move").render(translate) << "\n";

    const std::vector<Move> allMoves = movesOf(puzzle);
    std::vector<std::string> names; // the last is for the start
    names.reserve(allMoves.size() + 1);
    for (const Move move : allMoves)
        names.push_back(moveName(move).render(translate));
    names.push_back(moveName(std::nullopt).render(translate));
    writeSteps(path, block, sink, [&](const Step& step) {
        cell(std::to_string(step.number), stepWidth);
        for (int jug = 0; jug < puzzle.jugCount; ++jug)
            cell(std::to_string(step.state[jug]), amountWidth);
        block << "  " << names[std::find(allMoves.begin(), allMoves.end(), step.move) - allMoves.begin()]
              << "\n";
    });
}

} // namespace

std::optional<PathFormat> pathFormatNamed(std::string_view name) {
    const std::string lower = lowerCase(name);
    if (lower == "text" || lower == "txt")
        return PathFormat::Text;
    if (lower == "csv")
        return PathFormat::Csv;
    return lower == "json" ? std::optional(PathFormat::Json) : std::nullopt;
}

void writePath(const Solution& solution, const Solution& own, const Path* path, PathFormat format,
               const Sink& sink, const Translator& translate) {
    if ((path == nullptr && !solution.hasNoPath()) || (format == PathFormat::Json && !own.answer))
        throw Error(Message::tr("The search has not found the answer so far."));
    Block block;
    switch (format) {
    case PathFormat::Text: writeText(solution, path, block, sink, translate); break;
    case PathFormat::Csv: writeCsv(solution.task.puzzle.jugCount, path, block, sink); break;
    case PathFormat::Json: writeJson(solution, own, path, block, sink); break;
    }
    block.sendTo(sink, 1);
}

void writeStates(const Trace& trace, const Sink& sink) {
    assert(trace.isFinished());
    const Puzzle& puzzle = trace.puzzle();
    Block block;
    endCsvHeader(block << "id,layer,parent,", puzzle.jugCount);
    endCsvRow(block << "0,0,,", {.state = puzzle.start}, puzzle.jugCount);
    for (Turn turn = 1, deepest = 0; turn < trace.size(); ++turn) {
        deepest += turn == trace.layerStart(deepest + 1) ? 1 : 0;
        const StateId id = trace.takenAt(turn);
        const int layer = trace.goesByLayers() ? deepest : trace.layerOf(id); // saves a binary search a row
        const StateId parent = trace.parent(id);
        block << turn << "," << layer << "," << trace.turnOf(parent) << ",";
        endCsvRow(block, stepBetween(puzzle, layer, trace.state(parent), trace.state(id)), puzzle.jugCount);
        if (turn % rowsPerBlock == 0)
            block.sendTo(sink, static_cast<double>(turn) / trace.size());
    }
    block.sendTo(sink, 1);
}

void writeStepTable(const Solution& solution, const Sink& sink) {
    Block block;
    const auto cell = [&](const std::vector<StateId>& ids) {
        for (const StateId& id : ids)
            block << (&id == &ids.front() ? "\"" : " ") << nameOfState(solution, id);
        block << (ids.empty() ? "," : "\",");
    };
    block << "step,taken,added,frontier,seen\n";
    int step = 0;
    for (const StepRow& row : stepRows(solution)) {
        block << step++ << ",";
        cell(row.taken ? std::vector{*row.taken} : std::vector<StateId>());
        cell(row.added);
        cell(row.frontier);
        block << row.seen << "\n";
    }
    block.sendTo(sink, 1);
}

} // namespace decant
