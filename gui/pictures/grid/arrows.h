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
/// kind there are only the latest; and a move between discs that overlap is left out.
std::vector<Arrow> arrowsOf(const GridLayout& layout);

/// Between an arrow's end and the centre of its cell, in pixels. Between neighbours it reaches over their
/// rims.
double arrowGapOf(const GridLayout& layout, const Arrow& arrow);

} // namespace decant
