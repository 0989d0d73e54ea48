#pragma once

#include "gui/pictures/grid/grid_layout.h"

namespace decant {

/// One move, on the grid.
struct Arrow {
    Mark mark;
    Cell from;
    Cell to;
    double opacity = 1;
};

/// The moves that a frame shows, oldest first. Long smooth lines are what a frame pays most for, so of each
/// kind there are only the latest; and a move that has no room between its discs is left out.
std::vector<Arrow> arrowsOf(const GridLayout& layout);

/// Between an arrow's end and the centre of its cell, in pixels.
double arrowGapOf(const GridLayout& layout);

} // namespace decant
