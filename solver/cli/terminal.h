#pragma once

#include "solver/cli/arguments.h"
#include "solver/files/tables.h"
#include "solver/questions/solver.h"

#include <QElapsedTimer>

#include <string>

namespace decant {

/// One line on standard error that rewrites itself during long work, and only on a terminal.
class ProgressLine {
public:
    ProgressLine() { sinceShown_.start(); }
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// Whether it is time to show something, so that callers need not build text in vain.
    bool isDue() const;
    void show(const std::string& text);
    void clear();

private:
    QElapsedTimer sinceShown_;
    std::size_t width_ = 0; ///< Of what is on show.
};

/// Shows how far a long search has come.
void searchWithProgress(Solver& solver, Need need);

// These run the task's own search unless another is given. They throw Error if that does not fit the task, or
// cannot get as far as is needed.

Solution solveOrThrow(const Task& task, Need need, const std::optional<State>& target = {},
                      std::optional<Strategy> strategy = {});
/// Writes the path to the target, or else the answer's. If there is none, it says why on standard error.
ExitStatus writePathOf(const Task& task, const std::optional<State>& target, PathFormat format,
                       const QString& fileName, const Translator& translate = {},
                       std::optional<Strategy> strategy = {});
/// Writes the whole search for Graphviz.
ExitStatus writeTreeOf(const Task& task, const std::optional<State>& target, const QString& fileName,
                       std::optional<Strategy> strategy = {});

/// A line on standard error, after the program's name.
void tell(const std::string& text);

/// Writes a whole file, or standard output if the name is empty or "-".
void writeWithProgress(const QString& fileName, const std::function<void(const Sink&)>& write);

} // namespace decant
