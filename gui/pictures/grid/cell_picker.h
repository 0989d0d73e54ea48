#pragma once

#include "gui/pictures/grid/grid_layout.h"

namespace decant {

/// The cell that a pointer means. Where cells are too small to aim at, it snaps to a state or the goal
/// nearby.
std::optional<Cell> pickCell(const GridLayout& layout, QPointF pixel);

} // namespace decant
