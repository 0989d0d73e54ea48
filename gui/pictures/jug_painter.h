#pragma once

#include "gui/pictures/canvas.h"
#include "solver/puzzle/puzzle.h"

namespace decant {

/// The jugs at one instant of going from one state to another.
struct JugPose {
    State before{};
    State after{};
    double progress = 1;
    std::optional<int> picked{};
};

/// A jug's share of the area: the full height, with its labels.
QRectF jugColumn(const QRectF& area, const Puzzle& puzzle, int jug);

/// Heights are to scale. Between two states that are one move apart, the water is seen to flow.
void paintJugs(const Canvas& canvas, const QRectF& area, const Puzzle& puzzle, const JugPose& pose);

} // namespace decant
