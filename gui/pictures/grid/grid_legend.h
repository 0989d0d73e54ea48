#pragma once

#include "gui/pictures/grid/grid_layout.h"
#include "gui/pictures/legend.h"

namespace decant {

std::vector<LegendEntry> legendOf(const GridLayout& layout);
std::vector<LegendEntry> longestLegendOf(const GridLayout& layout);

} // namespace decant
