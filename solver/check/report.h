#pragma once

#include "solver/problems/judge.h"

#include <QString>

namespace decant {

enum class Verdict { Passed, WrongAnswer, Crash, TooSlow, TooMuchMemory, TooMuchOutput };

/// One run of the program on one input.
struct Trial {
    Task task{};
    Verdict verdict = Verdict::Passed;
    std::string expected{};
    Message got{}; ///< Its output on one line, or how it died.
    QString errorOutput{};
    double seconds = 0;
};

struct CheckReport {
    const Judge* judge;
    /// The smallest failure found; after a pass, the slowest case.
    Trial trial;
    int casesTried = 0;
    std::optional<Trial> failedSample{};

    bool passed() const { return trial.verdict == Verdict::Passed; }
};

Message verdictName(Verdict verdict);
/// What a pass does and does not show, or that the sample fails too; otherwise empty.
Message remarkOn(const CheckReport& report);

/// A program's words without the control characters that a terminal would obey.
QString printable(QString text);

} // namespace decant
