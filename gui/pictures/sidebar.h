#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/canvas.h"

namespace decant {

/// Beside a slide or a presentation: the queue or the keys of a game, and under that the jugs.
void paintSidebar(const Canvas& canvas, const Scene& scene, const QRectF& area);
std::optional<int> jugInSidebar(const Scene& scene, const QRectF& area, QPointF pixel);

/// The widest that a label of one of the puzzle's states can be.
QString widestStateName(const Scene& scene);

} // namespace decant
