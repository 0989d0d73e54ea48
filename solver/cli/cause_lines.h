#pragma once

#include "solver/questions/cause.h"

namespace decant {

/// The "cause:" line, and under it the detail and the way.
std::string causeLines(const Cause& cause, int jugCount);
/// Empty for an empty note.
std::string noteLine(const Message& note);

} // namespace decant
