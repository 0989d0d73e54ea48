#pragma once

#include "solver/files/output.h"
#include "solver/questions/solution.h"
#include "solver/search/path.h"
#include "solver/text/message.h"

namespace decant {

enum class PathFormat { Text, Csv, Json };

constexpr std::string_view savedPathFormat = "decant-path";
constexpr int savedPathVersion = 1;
constexpr int mostJsonMoves = 200'000;

/// For "text" or "txt", "csv" and "json", in any letter case.
std::optional<PathFormat> pathFormatNamed(std::string_view name);

/// Streams a path of a solution; null means that there is none. JSON also holds the problem's answer, which
/// it takes from `own`, the solution by the task's own search. Only text is translated. Throws Error, before
/// writing anything, if the path is too long for JSON, or a search has not come far enough to tell what is to
/// be written.
void writePath(const Solution& solution, const Solution& own, const Path* path, PathFormat format,
               const Sink& sink, const Translator& translate = {});

/// Streams the whole search as CSV, in the order of taking.
void writeStates(const Trace& trace, const Sink& sink);

/// The rows of step_table.h as CSV.
void writeStepTable(const Solution& solution, const Sink& sink);

} // namespace decant
