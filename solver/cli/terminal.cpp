#include "solver/cli/terminal.h"

#include "solver/files/file_identity.h"
#include "solver/files/graphviz.h"
#include "solver/files/streams.h"
#include "solver/questions/comparison.h"
#include "solver/questions/explanation.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

/// Only depth-first under a move limit can miss the answer, and its path alone would not show that.
void tellOfMiss(const Solution& found) {
    const Task& task = found.task;
    if (found.strategy != Strategy::DepthFirst || !task.puzzle.moveLimit ||
        (task.question->returnsEarly() && found.answerState))
        return;
    if (const Comparison comparison = compareWithTruth(solve(task, Need::Path), found); comparison.isMiss)
        tell(comparison.words.render());
}

} // namespace

bool ProgressLine::isDue() const {
    static const bool watched = isTerminal(stderr);
    return watched && sinceShown_.hasExpired(width_ > 0 ? 100 : 300);
}

void ProgressLine::show(const std::string& text) {
    // Spaces wipe the last line, since not every console takes escape codes.
    width_ = std::max(width_, text.size());
    std::fputs(("\r" + text + std::string(width_ - text.size(), ' ')).c_str(), stderr);
    sinceShown_.restart();
}

void ProgressLine::clear() {
    if (width_ > 0)
        std::fputs(("\r" + std::string(width_, ' ') + "\r").c_str(), stderr);
    width_ = 0;
}

void searchWithProgress(Solver& solver, Need need) {
    ProgressLine line;
    solver.searchFor(need, [&](const Trace& soFar) {
        if (line.isDue())
            line.show(grouped(soFar.size()) + " states, " + grouped(soFar.layerCount()) + " layers");
    });
}

Solution solveOrThrow(const Task& task, Need need, const std::optional<State>& target,
                      std::optional<Strategy> strategy) {
    if (strategy)
        requireFit(*strategy, task);
    Solver solver(task, target, strategy);
    if (!solver.has(need))
        searchWithProgress(solver, need);
    if (solver.solution().hasFailed())
        throw Error(whyStopped(solver.solution()));
    return std::move(solver).solution();
}

ExitStatus writePathOf(const Task& task, const std::optional<State>& target, PathFormat format,
                       const QString& fileName, const Translator& translate,
                       std::optional<Strategy> strategy) {
    const Solution solution = solveOrThrow(task, target ? Need::Nothing : Need::Path, target, strategy);
    const bool lacksAnswer =
        format == PathFormat::Json && !(solution.isOwnSearch() && solution.answer); // only JSON holds it
    const Solution own = lacksAnswer ? solveOrThrow(task, Need::Answer) : solution;
    const std::optional<StateId> end = solution.pathEnd();
    const std::optional<Path> path = end ? std::optional(Path(*solution.trace, *end)) : std::nullopt;
    writeWithProgress(fileName, [&](const Sink& sink) {
        writePath(solution, own, path ? &*path : nullptr, format, sink, translate);
    });
    if (!path)
        tell(whyNoPath(solution).render());
    if (!target)
        tellOfMiss(solution);
    return path ? Done : NoPathOrFailed;
}

ExitStatus writeTreeOf(const Task& task, const std::optional<State>& target, const QString& fileName,
                       std::optional<Strategy> strategy) {
    const Solution solution = solveOrThrow(task, Need::Everything, target, strategy);
    writeWithProgress(fileName, [&](const Sink& sink) { writeTree(solution, sink); });
    return Done;
}

void tell(const std::string& text) {
    std::fputs((QCoreApplication::applicationName().toStdString() + ": " + text + "\n").c_str(), stderr);
}

void writeWithProgress(const QString& fileName, const std::function<void(const Sink&)>& write) {
    Output output(fileName);
    const bool isStream = destinationOf(fileName).descriptor.has_value(); // progress would mix with it
    ProgressLine line;
    write([&](std::string_view bytes, double done) {
        output.write(bytes);
        if (!isStream && line.isDue())
            line.show("Writing: " + std::to_string(static_cast<int>(100 * done)) + "%");
    });
    output.commit();
}

} // namespace decant
