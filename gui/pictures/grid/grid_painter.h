#pragma once

#include "gui/pictures/grid/grid_layout.h"

namespace decant {

/// One frame of the grid. Its cost goes by the pixels of the viewport, never by the number of states.
struct GridFrame : GridLayout {
    const Canvas& canvas;
};

// Its layers, from the back to the front.

void paintBoard(const GridFrame& frame);
void paintDenseStates(const GridFrame& frame);
void paintCellGaps(const GridFrame& frame);
void paintGoalLines(const GridFrame& frame);
void paintStates(const GridFrame& frame);
void paintVisits(const GridFrame& frame);
void paintMarkers(const GridFrame& frame);
void paintMoves(const GridFrame& frame);
void paintTags(const GridFrame& frame);
void paintAxes(const GridFrame& frame);
void paintFaultOffGrid(const GridFrame& frame);

} // namespace decant
