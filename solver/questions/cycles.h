#pragma once

#include "solver/search/path.h"
#include "solver/text/message.h"

namespace decant {

/// Says what a long path does over and over, if there is such a thing: a cycle of moves, or the rule of
/// pouring always one way. It looks at no more than the first quarter of a million moves.
Message describeRepetition(const Puzzle& puzzle, const Path& path);

} // namespace decant
