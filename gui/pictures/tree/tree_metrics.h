#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/typeface.h"

#include <QRectF>

namespace decant {

/// How a state is written in a pill. A bare one has no brackets and no spaces.
enum class PillForm { Whole, Bare, TwoLines, BareTwoLines };

/// The sizes of a tree in an area. None of them depends on the cursor or the selection.
struct TreeMetrics {
    static constexpr double trayLineHeight = 21;
    static constexpr double noteHeight = 18;

    TreeMetrics(const Scene& scene, const QRectF& area, Typeface face, double zoom);

    // Across.

    int textSize = 13;
    PillForm form = PillForm::Whole;
    bool namesMoves = true;
    bool showsWater;
    bool isCramped = false; ///< Even the barest pills on one line leave too few columns.
    int labelSize = 11;
    double labelHeight = 14;
    QSizeF pill;
    double waterWidth = 0; ///< The part of a pill for the water moved, if that is shown.
    double columnWidth = 0;
    int columns = 1;
    bool isTidy = false;
    bool isNarrow; ///< Then layers have only their numbers.
    double left;   ///< Of the nodes.
    double width;

    // Down. A row is the curves of its edges, then their labels, then its band.

    bool hasGhosts = false; ///< Whether moves that find nothing new are drawn in the tree.
    int rowCount = 1;
    int rowsInSight = 1;
    double rowHeight = 0;
    double bandHeight = 0;
    QRectF rows;
    QRectF tray; ///< Empty when stepping by layer, and for a hall.

    bool scrolls() const { return rowsInSight < rowCount; }
};

/// A state as it is written in a pill.
QStringList pillLines(const State& state, const Puzzle& puzzle, PillForm form);

} // namespace decant
