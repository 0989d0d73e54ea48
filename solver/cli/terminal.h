#pragma once

#include "solver/files/output.h"
#include "solver/questions/solution.h"

#include <QElapsedTimer>

#include <cstdio>
#include <string>

namespace decant {

bool isTerminal(std::FILE* stream);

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
    bool shown_ = false;
};

/// Throws Error if a search was needed but could not be made.
Solution solveOrThrow(const Task& task, Need need);

/// Writes a whole file, or standard output if the name is empty or "-".
void writeWithProgress(const QString& fileName, const std::function<void(const Sink&)>& write);

} // namespace decant
