#include "gui/pictures/tree/tree_metrics.h"

#include "gui/model/translate.h"
#include "gui/pictures/tree/tree_words.h"

#include <cmath>

namespace decant {
namespace {

constexpr int smallestText = 10;

/// Tries one size of type after another on a tree's metrics.
struct Fitter {
    TreeMetrics& metrics;
    const Scene& scene;
    QRectF area;
    Typeface face;

    double widestLine(const TextStyle& style) const {
        double widest = 0;
        for (const QString& line : pillLines(scene.puzzle().capacity, scene.puzzle(), metrics.hasTwoLines))
            widest = std::max(widest, face.widthOf(line, style));
        return widest;
    }

    /// Returns whether there are columns enough.
    bool setType(int size, bool hasTwoLines) const {
        const TreeRows& tree = *scene.tree;
        metrics.textSize = size;
        metrics.hasTwoLines = hasTwoLines;
        if (weighsWater(scene.trace().strategy()))
            metrics.waterWidth =
                face.widthOf(numberText(tree.mostWater()), {.size = metrics.labelSize()}) + 9;
        const double padding = size > 11 && !hasTwoLines ? 1.2 * size : 9;
        metrics.pill = {std::ceil(widestLine({.size = size, .bold = true}) + padding + metrics.waterWidth),
                        std::round((hasTwoLines ? 2.8 : 1.8) * size)};
        const double label =
            face.widthOf(shortMoveName({0, Move::drain}), {.size = metrics.labelSize(), .bold = true});
        metrics.columnWidth = std::max(metrics.pill.width(), label) + 9;
        metrics.columns = static_cast<int>(metrics.width / metrics.columnWidth);
        metrics.isTidy = tree.leafCount() > 0 && tree.leafCount() <= metrics.columns;
        setTray();
        return metrics.columns >= std::min(tree.width(), fewestColumns);
    }

    void setTray() const {
        const bool triesMoves = scene.stepSize != StepSize::ByLayer;
        metrics.hasGhosts = triesMoves && std::ssize(movesOf(scene.puzzle())) <= possibleMoveCount(2) &&
                            metrics.columns >= scene.tree->width() + 3;
        const int lines = metrics.hasGhosts ? 1 : static_cast<int>(resultsOf(scene.trace()).size());
        const double height = triesMoves ? lines * TreeMetrics::trayLineHeight + 8 : 0;
        metrics.tray = {area.left(), area.bottom() - height, area.width(), std::max(0.0, height - 4)};
        metrics.rows = area.adjusted(0, 0, 0, triesMoves ? -height - 3 : 0);
        metrics.rowCount = scene.tree->count() + (metrics.hasGhosts ? 1 : 0);
    }

    bool hasFewEdges() const { return metrics.isTidy || scene.tree->width() <= 4; }
    /// Many edges need more height to be told apart.
    double leastRowHeight() const {
        return metrics.pill.height() + metrics.labelHeight() + (hasFewEdges() ? 12 : 22);
    }
    /// If all rows are shown. The first has no edges above it.
    double wholeRowHeight() const {
        return (metrics.rows.height() - metrics.pill.height() - 12) / std::max(1.0, metrics.rowCount - 0.8);
    }

    bool fitWhole() const {
        for (int size = 17; size >= 11; --size) {
            const double air = 3 * std::max(0, size - 12);
            if (setType(size, false) && metrics.isTidy && wholeRowHeight() >= leastRowHeight() + air &&
                (metrics.hasGhosts || size <= 13 || metrics.tray.isEmpty()))
                return true;
        }
        return false;
    }

    /// The largest type up to a size that leaves columns enough.
    void fitAcross(int wanted) const {
        for (const bool hasTwoLines : {false, true}) {
            for (int size = wanted; size >= smallestText; --size) {
                if (setType(size, hasTwoLines))
                    return;
            }
        }
        metrics.columns = std::min(scene.tree->width(), fewestColumns);
        metrics.columnWidth = metrics.width / metrics.columns;
        metrics.pill.setWidth(std::min(metrics.pill.width(), metrics.columnWidth - 4));
    }

    void fitDown(double zoom) const {
        const double roomy =
            leastRowHeight() + (hasFewEdges() ? 0.8 : 1.2) * metrics.textSize * std::max(0.0, 2 * zoom - 1);
        metrics.rowsInSight = metrics.rowCount;
        metrics.rowHeight = std::min(wholeRowHeight(), 8.0 * metrics.textSize);
        if (metrics.rowHeight < (zoom > 1 ? roomy : leastRowHeight())) {
            metrics.rows.adjust(0, TreeMetrics::noteHeight, 0, -TreeMetrics::noteHeight);
            // The top row needs no room for curves.
            const double height = std::max(metrics.rows.height(), 1.0) + 8;
            metrics.rowsInSight =
                std::clamp(static_cast<int>(height / roomy + 0.3), 1, std::max(1, metrics.rowCount - 1));
            metrics.rowHeight = std::clamp(height / metrics.rowsInSight, leastRowHeight(), 1.5 * roomy);
        }
        const double spare = metrics.rowHeight - metrics.pill.height() - metrics.labelHeight();
        metrics.bandHeight = metrics.pill.height() + 2 * std::round(std::clamp(0.2 * spare, 4.0, 14.0));
    }
};

} // namespace

TreeMetrics::TreeMetrics(const Scene& scene, const QRectF& area, Typeface face, double zoom)
    : isNarrow(area.width() < 520) {
    const int lastLayer = scene.tree->count();
    left = area.left() + face.widthOf(isNarrow ? numberText(lastLayer) : layerName(lastLayer), {.size = 12}) +
           (isNarrow ? 8 : 16);
    width = std::max(60.0, area.right() - left - 14); // the last column's labels stick out

    const Fitter fitter{*this, scene, area, face};
    // In a large area the type grows, so that a frame never has very many nodes.
    const int natural =
        fitter.fitWhole() ? textSize : std::clamp(static_cast<int>(area.width() / 72), 12, 18);
    fitter.fitAcross(std::max(smallestText, static_cast<int>(std::lround(natural * std::sqrt(zoom)))));
    fitter.fitDown(zoom);
}

QStringList pillLines(const State& state, const Puzzle& puzzle, bool hasTwoLines) {
    const QString name = stateName(state, puzzle);
    const int onFirst = (puzzle.jugCount + 1) / 2;
    return hasTwoLines ? QStringList{name.section(u' ', 0, onFirst - 1), name.section(u' ', onFirst)}
                       : QStringList{name};
}

} // namespace decant
