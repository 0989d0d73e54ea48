#include "solver/check/run/scratch.h"

namespace decant {

/// The usual place has the user's name in it, and GCC and Java cannot open a name in every script.
QDir scratchPlace() {
    const QString usual = QDir::tempPath();
    const bool isAscii = std::ranges::all_of(usual, [](QChar letter) { return letter.unicode() < 128; });
    return isAscii ? usual : qEnvironmentVariable("ProgramData", usual);
}

} // namespace decant
