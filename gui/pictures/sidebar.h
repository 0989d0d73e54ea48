#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/canvas.h"

namespace decant {

/// Beside a slide or a presentation: the frontier or the keys of a game, and under that the jugs.
void paintSidebar(const Canvas& canvas, const Scene& scene, const QRectF& area);
std::optional<int> jugInSidebar(const Scene& scene, const QRectF& area, QPointF pixel);

} // namespace decant
