#pragma once

#include "gui/pictures/grid/grid_painter.h"

namespace decant {

/// The same at every zoom and cursor, so that the grid above it keeps its size.
double legendHeight(const Scene& scene, Typeface face, double width);
void paintLegend(const GridFrame& frame, const QRectF& area);

} // namespace decant
