#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/marks.h"

namespace decant {

/// One of the pink marks, with words that are true of the cells that it covers.
struct GoalMark {
    Mark mark;
    CellRange cells; ///< A ring's one cell, a stripe's row or column, or the two ends of a line.
    QString label;
};

/// As much of the goal, and of the state that answers the question, as the grid's two axes can show.
std::vector<GoalMark> goalMarksOf(const Scene& scene);

} // namespace decant
