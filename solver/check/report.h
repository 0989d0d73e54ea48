#pragma once

#include "solver/check/printable.h"
#include "solver/check/visited/review.h"
#include "solver/problems/judge.h"

namespace decant {

enum class Verdict {
    Passed,
    WrongAnswer,
    Crash,
    TooSlow,
    NeverEnds,
    TooMuchMemory,
    TooMuchOutput,
    Undefined
};

/// One run of the program on one input.
struct Trial {
    Task task{};         ///< Of several cases, the first that is answered wrongly, or else the last.
    std::string input{}; ///< All that the program was given, which may be several lines.
    int caseCount = 1;
    Verdict verdict = Verdict::Passed;
    std::string expected{};
    Message got{};         ///< Its output, or how it died.
    QString errorOutput{}; ///< The lines that say why it died.
    double seconds = 0;
};

struct CheckReport {
    const Judge* judge;
    Message limits; ///< "2 s, 128 MB", for this language.
    /// The smallest failure found; after a pass, the slowest case.
    Trial trial;
    int casesTried = 0;
    /// If it comes from the visited states, it is the review's.
    std::optional<Cause> cause{};
    std::vector<Message> notes{}; ///< They do not change the verdict; a pass may have some.
    /// If the program printed its states on the failing input.
    std::shared_ptr<const Review> review{};
    /// The line of code that prints a state; empty if it would not help, or is there already.
    QString lineToAdd{};

    bool passed() const { return trial.verdict == Verdict::Passed; }
};

/// One case as its numbers; several as the judge gives them, with " / " for each line break.
std::string onOneLine(std::span<const Task> cases);
std::string onOneLine(const Trial& trial);

Message verdictName(Verdict verdict);
/// What a pass does and does not show; empty after a failure.
Message remarkOn(const CheckReport& report);
/// The sentence that introduces the line to add.
Message adviceOnLine(const CheckReport& report);

} // namespace decant
