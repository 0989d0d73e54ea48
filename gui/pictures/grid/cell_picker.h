#pragma once

#include "gui/pictures/grid/grid_painter.h"

namespace decant {

/// In pixels.
constexpr double pickingReach = 12;

/// The cell that a pointer means. Where cells are too small to aim at, it snaps to a state or the goal
/// nearby.
std::optional<Cell> pickCell(const Scene& scene, const Viewport& view, QPointF pixel);

/// A card beside a cell that says what is known of it.
void paintCellCard(const GridFrame& frame, Cell cell);

} // namespace decant
