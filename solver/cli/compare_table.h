#pragma once

#include "solver/cli/arguments.h"

namespace decant {

/// Prints CSV, a row for each search that fits the task. One that meets a limit is told of after the rows.
ExitStatus writeComparison(const Task& task);

} // namespace decant
