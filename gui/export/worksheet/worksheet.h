#pragma once

#include "gui/export/drawing.h"
#include "gui/model/scene.h"

namespace decant {

// More than these is too much to do by hand.
constexpr int mostWorksheetSteps = 60;
constexpr int longestWorksheetFrontier = 24;

struct Worksheet {
    std::vector<Drawing> pages;
    int firstAnswerPage;
};

/// For the search on show, wherever its cursor is. Throws Error if that search is too long.
Worksheet worksheetOf(const Scene& scene);

} // namespace decant
