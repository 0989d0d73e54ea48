#include "solver/files/tables.h"

#include "solver/problems/problem.h"
#include "solver/text/numbers.h"

#include <charconv>
#include <utility>

namespace decant {
namespace {

constexpr int rowsPerBlock = 2048;

/// Rows on their way to a sink. Appending is a copy and no more, which is what makes CSV fast.
class Block {
public:
    Block& operator<<(std::string_view text) {
        std::copy(text.begin(), text.end(), room(text.size()));
        size_ += text.size();
        return *this;
    }

    Block& operator<<(std::int32_t number) {
        constexpr int longest = 11;
        char* begin = room(longest);
        size_ += std::to_chars(begin, begin + longest, number).ptr - begin;
        return *this;
    }

    void sendTo(const Sink& sink, double done) { sink({bytes_.data(), std::exchange(size_, 0)}, done); }

private:
    char* room(std::size_t wanted) {
        if (size_ + wanted >= bytes_.size())
            bytes_.resize(2 * (size_ + wanted) + 1);
        return bytes_.data() + size_;
    }

    std::vector<char> bytes_;
    std::size_t size_ = 0;
};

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
void writeJson(const Solution& solution, const Path* path, Block& block, const Sink& sink) {
    if (path != nullptr && path->moveCount() > mostJsonMoves) {
        throw Error(Message::tr("A JSON path holds at most %1 moves, and this one has %2. Export it as CSV.")
                        .arg(mostJsonMoves)
                        .arg(path->moveCount()));
    }
    const Task& task = solution.task;
    block << R"({"format": ")" << savedPathFormat << R"(", "version": )" << savedPathVersion
          << R"(, "problem": ")" << task.problem->name << R"(", "input": ")" << inputOf(task)
          << R"(", "answer": ")" << answerText(solution) << "\",\n \"steps\": [";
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

/// The words come last in a row, so that the columns line up in any language.
void writeText(const Task& task, const Path* path, Block& block, const Sink& sink,
               const Translator& translate, const std::optional<State>& target) {
    const Puzzle& puzzle = task.puzzle;
    block << task.problem->name << " " << inputOf(task) << "\n";
    if (path == nullptr) {
        const Message none =
            target ? Message::tr("There is no path to %1.").arg(stateText(*target, puzzle.jugCount))
                   : Message::tr("There is no path.");
        block << none.render(translate) << "\n";
        return;
    }
    const int moves = path->moveCount();
    const std::string end = stateText(path->steps(moves, moves).front().state, puzzle.jugCount);
    block << Message::tr("Shortest path to %1: %2").arg(end).arg(movesText(moves)).render(translate)
          << "\n\n";

    const std::size_t stepWidth = std::to_string(moves).size();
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

void writePath(const Solution& solution, const Path* path, PathFormat format, const Sink& sink,
               const Translator& translate) {
    if ((path == nullptr && !solution.hasNoPath()) || (format == PathFormat::Json && !solution.answer))
        throw Error(Message::tr("The search has not found the answer so far."));
    Block block;
    switch (format) {
    case PathFormat::Text: writeText(solution.task, path, block, sink, translate, solution.target); break;
    case PathFormat::Csv: writeCsv(solution.task.puzzle.jugCount, path, block, sink); break;
    case PathFormat::Json: writeJson(solution, path, block, sink); break;
    }
    block.sendTo(sink, 1);
}

void writeStates(const Trace& trace, const Sink& sink) {
    assert(trace.isFinished());
    const Puzzle& puzzle = trace.puzzle();
    Block block;
    endCsvHeader(block << "id,layer,parent,", puzzle.jugCount);
    endCsvRow(block << "0,0,,", {.state = puzzle.start}, puzzle.jugCount);
    for (StateId id = 1, layer = 0; id < trace.size(); ++id) {
        layer += id == trace.layerStart(layer + 1) ? 1 : 0;
        const StateId parent = trace.parent(id);
        block << id << "," << layer << "," << parent << ",";
        endCsvRow(block, stepBetween(puzzle, layer, trace.state(parent), trace.state(id)), puzzle.jugCount);
        if (id % rowsPerBlock == 0)
            block.sendTo(sink, static_cast<double>(id) / trace.size());
    }
    block.sendTo(sink, 1);
}

} // namespace decant
