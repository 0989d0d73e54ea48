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

/// The jug whose share of the area, labels included, holds a pixel.
std::optional<int> jugAt(const QRectF& area, const Puzzle& puzzle, QPointF pixel);

/// Heights are to scale. Between two states that are one move apart, the water is seen to flow.
void paintJugs(const Canvas& canvas, const QRectF& area, const Puzzle& puzzle, const JugPose& pose);

} // namespace decant
