#pragma once

#include "solver/check/languages/program.h"
#include "solver/problems/problem.h"

namespace decant {

/// An input, and the ways in which a program is offered it and may answer.
struct Feed {
    std::string text;
    bool usesStreams = true;
    std::string_view fileStem{}; ///< Of NAME.in and NAME.out, if it uses those.
};

/// A program may be written for any of its problem's judges, so it gets the streams and the files too.
Feed feedBothWays(const Problem& problem, std::string text);
Feed feedBothWays(std::span<const Task> cases);

/// What came of a run, before it is judged.
struct Run {
    Exit exit;
    QString answer;    ///< From the .out file if that has anything in it; otherwise standard output.
    QString strayFile; ///< Another file that it made, if any.
};

/// In a folder of its own. Throws Error or Stopped.
Run runOn(const Program& program, const Feed& feed, double seconds, const ShouldStop& shouldStop);

} // namespace decant
