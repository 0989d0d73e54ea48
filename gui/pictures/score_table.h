#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/canvas.h"

namespace decant {

constexpr double scoreTableHeight = 74;

/// Two searches' moves, water and states taken, in the middle of an area of that height.
void paintScoreTable(const Canvas& canvas, const Scene& scene, const QRectF& area);

} // namespace decant
