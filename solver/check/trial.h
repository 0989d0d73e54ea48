#pragma once

#include "solver/check/feed.h"
#include "solver/check/report.h"

namespace decant {

/// A trial, with the run that it is a judgement of.
struct Attempt {
    Trial trial;
    Run run;
    std::vector<Task> cases;
    Ruling ruling;  ///< On the output, if the program ended cleanly.
    int faultyCase; ///< Which of the cases that is about.

    bool passed() const { return trial.verdict == Verdict::Passed; }
};

/// Whether the judge would take this for the output.
bool isAccepted(const Judge& judge, std::span<const Task> cases, const QString& output);

/// Runs a program on one of the judge's inputs and judges it. Throws Error or Stopped.
Attempt attempt(const Program& program, const Judge& judge, std::vector<Task> cases, double seconds,
                const ShouldStop& shouldStop);

} // namespace decant
