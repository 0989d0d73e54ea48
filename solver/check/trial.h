#pragma once

#include "solver/check/program.h"
#include "solver/check/report.h"

#include <QTemporaryDir>

namespace decant {

/// A folder that is removed with all that is in it. Throws Error.
QTemporaryDir makeScratchFolder();

/// Runs a program on one of the judge's inputs, in a folder of its own, and judges it. None if it was
/// stopped.
std::optional<Trial> runTrial(const Program& program, const Judge& judge, const Task& task, double seconds,
                              const std::function<bool()>& shouldStop);

} // namespace decant
