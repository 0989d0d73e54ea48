#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

/// "Jugs 4, 3 · goal A = 2 · Breadth-first"
QString puzzleLine(const Scene& scene);

/// The jugs, the start and the moves, in sentences.
QString rulesOf(const Puzzle& puzzle);
QString questionOf(const Task& task);
/// What a place in the picture stands for.
QString placesOf(const Scene& scene);

} // namespace decant
