#pragma once

#include "solver/check/report.h"

#include <QStringList>

#include <stop_token>

namespace decant {

struct CheckRequest {
    /// As the user gave it: a judge's name forces that judge, and a problem's leaves it to the source.
    std::string problemName;
    /// One or the other.
    QString sourceFile{};
    QStringList command{};
    std::uint64_t seed = 1;
    std::optional<double> timeLimit{}; ///< In seconds; by default it is the judge's.
};

enum class CheckStage { Building, Trying, Shrinking };

/// Called from any thread, but from one at a time.
using CheckProgress = std::function<void(CheckStage stage, int done, int total)>;

/// Builds the program, runs it on all cores, shrinks the first input that it fails, and looks for the cause.
/// None if stopped. Throws BuildError or Error. However it ends, it leaves no process or file behind.
std::optional<CheckReport> checkProgram(const CheckRequest& request, const std::stop_token& stop = {},
                                        const CheckProgress& progress = {});

} // namespace decant
