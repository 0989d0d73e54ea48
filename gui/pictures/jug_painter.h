#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/canvas.h"

namespace decant {

/// The jugs at one instant of going from one state to another.
struct JugPose {
    State before{};
    State after{};
    double progress = 1;
    std::optional<int> picked{};
};

/// The most that one jug takes of an area's width.
constexpr double widestJugColumn = 130;

/// The jug whose share of the area, labels included, holds a pixel.
std::optional<int> jugAt(const QRectF& area, const Puzzle& puzzle, QPointF pixel);

/// Heights are to scale. Between two states that are one move apart, the water is seen to flow.
void paintJugs(const Canvas& canvas, const QRectF& area, const Puzzle& puzzle, const JugPose& pose);
/// The same for a scene in which a game is on, with what the player is to reach marked on the jugs.
void paintGameJugs(const Canvas& canvas, const QRectF& area, const Scene& scene, const JugPose& pose);

} // namespace decant
