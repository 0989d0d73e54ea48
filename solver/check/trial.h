#pragma once

#include "solver/check/feed.h"
#include "solver/check/report.h"

namespace decant {

/// A trial, with the run that it is a judgement of.
struct Attempt {
    Trial trial;
    Run run;

    bool passed() const { return trial.verdict == Verdict::Passed; }
};

/// Whether the judge would take this for the answer.
bool isAccepted(const Judge& judge, const Solution& solution, const QString& answer);

/// Runs a program on one of the judge's inputs and judges it. Throws Error or Stopped.
Attempt attempt(const Program& program, const Judge& judge, const Task& task, double seconds,
                const ShouldStop& shouldStop);

} // namespace decant
