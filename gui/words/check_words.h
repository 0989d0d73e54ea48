#pragma once

#include "gui/model/check/check.h"

namespace decant {

/// How a check stands, in words.
struct CheckWording {
    enum class Tone { Plain, Passed, Failed };

    QString headline;
    QString remark{};
    Tone tone = Tone::Plain;
    QString output{}; ///< What the compiler or the program wrote, as far as that helps.
};

CheckWording wordingOf(const Check& check);
/// The program and, once that is known, the judge with its limits. Empty before a check.
QString subjectOf(const Check& check);

} // namespace decant
