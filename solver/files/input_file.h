#pragma once

#include "solver/reader/case_reader.h"

#include <QString>

namespace decant {

/// A puzzle to show, and perhaps a state to select in it and a search to run on it.
struct Opened {
    Task task;
    std::optional<State> selection{};
    std::optional<Strategy> strategy{};
    std::vector<Task> cases{}; ///< All of them, if the input has several. The task is the first.
};

/// Whether an input of several cases is an Error.
enum class Taking { OneCase, AllCases };

/// Calls take with each line of an input file as UTF-8; an empty name means standard input. A line past the
/// limit is cut, but stays past it. Throws Error if the file cannot be read, or is an export.
void forEachLine(const QString& fileName, const std::function<void(std::string_view)>& take);

/// Reads a saved JSON path, or input for the given problem. Key=value notation and a leading problem name
/// speak for themselves; without either, and with no problem given, only one problem may fit. Throws Error.
Opened openText(QString text, const Problem* problem, Taking taking = Taking::OneCase);
Opened openFile(const QString& fileName, const Problem* problem, Taking taking = Taking::OneCase);

} // namespace decant
