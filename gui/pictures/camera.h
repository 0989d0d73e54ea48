#pragma once

#include "gui/model/tree/row_folding.h"

#include <QPointF>

#include <algorithm>
#include <map>

namespace decant {

/// How near a pointer must come to something too small to aim at, in pixels.
constexpr double pickingReach = 12;

/// How the user has changed a picture from the way that it first appears.
struct Camera {
    double zoom = 1;
    QPointF offset{};               ///< Of the view's centre from the grid's, in amounts.
    std::optional<double> topRow{}; ///< Of a tree that was scrolled, and so does not follow the cursor.
    std::map<int, Span> opened{};   ///< The group that was opened in a row of a tree.
    std::vector<Camera> sides{};    ///< Of two pictures side by side, in place of the rest.

    bool isUntouched() const {
        return zoom == 1 && offset.isNull() && !topRow && opened.empty() &&
               std::ranges::all_of(sides, &Camera::isUntouched);
    }
};

} // namespace decant
