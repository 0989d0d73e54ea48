#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/legend.h"

namespace decant {

constexpr double chipRowHeight = 20;

/// Its name and size, and then as many of its states as fit. In a low box they share one line.
void paintFrontier(const Canvas& canvas, const Scene& scene, QRectF box);
/// The lines that the last step ran, with their values, at the box's bottom. Where they do not fit,
/// lines are left out from one end.
void paintLitCode(const Canvas& canvas, const Scene& scene, QRectF box);
/// Without labels, standing on the box's bottom.
void paintSmallJugs(const Canvas& canvas, const Puzzle& puzzle, const State& state, const QRectF& box);
/// How to read the picture, at the box's bottom. Returns the height that it took.
double paintKey(const Canvas& canvas, const Scene& scene, const std::vector<LegendEntry>& entries,
                QRectF box);

} // namespace decant
