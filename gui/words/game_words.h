#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

// For a scene in which a game is on.

/// "3 moves", "Solved in 7 moves"
QString scoreOf(const Scene& scene);
/// The verdict, the hint, or what to do.
QString adviceOf(const Scene& scene);

/// How to make the moves that the puzzle allows.
QString howToMove(const Puzzle& puzzle);

} // namespace decant
