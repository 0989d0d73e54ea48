#include "gui/pictures/tree/tree_metrics.h"

#include "gui/model/translate.h"
#include "gui/pictures/tree/tree_words.h"

#include <cmath>

namespace decant {
namespace {

constexpr int smallestText = 10;
constexpr double roomForLabels = 14; ///< Those of the last column stick out.

/// Tries one size of type after another on a tree's metrics.
struct Fitter {
    TreeMetrics& metrics;
    const Scene& scene;
    QRectF area;
    Typeface face;

    double widestLine(const TextStyle& style) const {
        double widest = 0;
        for (const QString& line : pillLines(scene.puzzle().capacity, scene.puzzle(), metrics.form))
            widest = std::max(widest, face.widthOf(line, style));
        return widest;
    }

    double widestLabel() const {
        const bool poursOnly = face.isForHall() && scene.puzzle().allowed.keepsTotal();
        const Move widest{0, poursOnly ? 1 : Move::drain};
        return metrics.namesMoves
                   ? face.widthOf(shortMoveName(widest), {.size = metrics.labelSize, .bold = true})
                   : 0;
    }

    /// Returns whether there are columns enough.
    bool setType(int size, PillForm form) const {
        const TreeRows& tree = *scene.tree;
        metrics.textSize = size;
        metrics.form = form;
        metrics.labelSize = face.sizeFor(std::max(10, size - 2));
        metrics.labelHeight = metrics.namesMoves ? metrics.labelSize + (face.isForHall() ? 0 : 3) : 6;
        metrics.waterWidth = 0;
        if (metrics.showsWater)
            metrics.waterWidth = face.widthOf(widestNumberBeside(scene), {.size = metrics.labelSize}) + 9;
        const double padding = size > 11 && form == PillForm::Whole && !face.isForHall() ? 1.2 * size : 9;
        const double lines = (form >= PillForm::TwoLines ? 2 : 1) + (face.isForHall() ? 0.35 : 0.8);
        metrics.pill = {std::ceil(widestLine({.size = size, .bold = true}) + padding + metrics.waterWidth),
                        std::round(lines * size)};
        metrics.columnWidth = std::max(metrics.pill.width(), widestLabel()) + (face.isForHall() ? 6 : 9);
        metrics.columns = static_cast<int>(metrics.width / metrics.columnWidth);
        metrics.isTidy = tree.leafCount() > 0 && tree.leafCount() <= metrics.columns;
        setTray();
        return metrics.columns >= std::min(tree.width(), fewestColumns);
    }

    void setTray() const {
        const bool triesMoves = scene.stepSize != StepSize::ByLayer && scene.shows().search;
        if (face.isForHall() || scene.sharedLayerCount) { // ghosts take what room there happens to be
            metrics.hasGhosts = triesMoves;
            metrics.rows = area;
            metrics.rowCount = scene.sharedLayerCount.value_or(scene.tree->count());
            return;
        }
        metrics.hasGhosts = triesMoves && std::ssize(movesOf(scene.puzzle())) <= possibleMoveCount(2) &&
                            metrics.columns >= scene.tree->width() + 3;
        const int lines = metrics.hasGhosts ? 1 : static_cast<int>(resultsOf(scene.trace()).size());
        const double height = triesMoves ? lines * TreeMetrics::trayLineHeight + 8 : 0;
        metrics.tray = {area.left(), area.bottom() - height, area.width(), std::max(0.0, height - 4)};
        metrics.rows = area.adjusted(0, 0, 0, triesMoves ? -height - 3 : 0);
        metrics.rowCount =
            scene.tree->count() + (metrics.hasGhosts && scene.tree->isLastRowEntered() ? 1 : 0);
    }

    bool hasFewEdges() const { return metrics.isTidy || scene.tree->width() <= 4; }
    /// Many edges need more height to be told apart.
    double leastRowHeight() const {
        return metrics.pill.height() + metrics.labelHeight + (hasFewEdges() ? 12 : 22);
    }
    /// For the sake of showing all rows, or as many as can be.
    double tightRowHeight() const { return leastRowHeight() - (hasFewEdges() ? 8 : 0); }
    /// If all rows are shown. The first has no edges above it.
    double wholeRowHeight() const {
        return (metrics.rows.height() - metrics.pill.height() - 12) / std::max(1.0, metrics.rowCount - 0.8);
    }

    bool fitWhole() const {
        for (int size = 17; size >= smallestText; --size) {
            const double air = size >= 12 ? 3 * (size - 12) : -8;
            if (setType(size, PillForm::Whole) && metrics.isTidy &&
                wholeRowHeight() >= leastRowHeight() + air &&
                (metrics.hasGhosts || size <= 13 || metrics.tray.isEmpty()))
                return true;
        }
        return false;
    }

    /// The largest type up to a size that leaves columns enough.
    void fitAcross(int wanted) const {
        for (const PillForm form : {PillForm::Whole, PillForm::TwoLines}) {
            for (int size = wanted; size >= smallestText; --size) {
                if (setType(size, form))
                    return;
            }
        }
        if (metrics.showsWater) { // the amounts matter more, and a hover card has the water
            metrics.showsWater = false;
            fitAcross(wanted);
        } else {
            squeeze();
        }
    }

    void squeeze() const {
        metrics.columns = std::min(scene.tree->width(), fewestColumns);
        metrics.columnWidth = metrics.width / metrics.columns;
        metrics.pill.setWidth(std::min(metrics.pill.width(), metrics.columnWidth - 4));
    }

    /// The type cannot shrink, so brackets go, then the names of the moves, and then the water.
    void fitAcrossHall(int size) const {
        const double moreRoom =
            scene.puzzle().allowed.keepsTotal() ? 0 : 12; // "Empty A" is longer than "A → B"
        metrics.width -= moreRoom;
        if (setType(size, PillForm::Whole) || setType(size, PillForm::Bare))
            return;
        metrics.namesMoves = false;
        metrics.width += roomForLabels + moreRoom - 2;
        metrics.isCramped = !setType(size, PillForm::Bare);
        if (!metrics.isCramped || setType(size, PillForm::BareTwoLines))
            return;
        metrics.showsWater = false;
        if (!setType(size, PillForm::Bare) && !setType(size, PillForm::BareTwoLines))
            squeeze();
    }

    void fitDownHall() const {
        const double least = metrics.pill.height() + metrics.labelHeight + (hasFewEdges() ? 4 : 14);
        const double height = std::max(1.0, metrics.rows.height() - metrics.pill.height() - 8);
        metrics.bandHeight = metrics.pill.height() + 2;
        metrics.rowsInSight = metrics.rowCount;
        metrics.rowHeight = std::min(height / std::max(1, metrics.rowCount - 1), 2 * least);
        if (metrics.rowHeight < least) {
            const double room = height - metrics.labelHeight + 2;
            metrics.rowsInSight = std::max(1, static_cast<int>(room / (least + 3)) + 1);
            metrics.rowHeight = std::max(least, room / std::max(1, metrics.rowsInSight - 1));
        }
    }

    void fitDown(double zoom) const {
        const double air =
            leastRowHeight() - tightRowHeight() + (hasFewEdges() ? 0.8 : 1.2) * metrics.textSize;
        const double roomy = tightRowHeight() + air * std::max(0.0, 2 * zoom - 1);
        metrics.rowsInSight = metrics.rowCount;
        metrics.rowHeight = std::min(wholeRowHeight(), 8.0 * metrics.textSize);
        if (metrics.rowHeight < (zoom > 1 ? roomy : tightRowHeight())) {
            metrics.rows.adjust(0, TreeMetrics::noteHeight, 0, -TreeMetrics::noteHeight);
            // The top row needs no room for curves.
            const double height = std::max(metrics.rows.height(), 1.0) + 8;
            metrics.rowsInSight =
                std::clamp(static_cast<int>(height / roomy + 0.3), 1, std::max(1, metrics.rowCount - 1));
            metrics.rowHeight = std::clamp(height / metrics.rowsInSight, tightRowHeight(), 1.5 * roomy);
        }
        const double spare = metrics.rowHeight - metrics.pill.height() - metrics.labelHeight;
        metrics.bandHeight = metrics.pill.height() + 2 * std::round(std::clamp(0.2 * spare, 4.0, 14.0));
    }
};

} // namespace

TreeMetrics::TreeMetrics(const Scene& scene, const QRectF& area, Typeface face, double zoom)
    : showsWater(hasNumbersBeside(scene)), isNarrow(area.width() < 520) {
    const int lastLayer = scene.tree->count();
    left = area.left() + face.widthOf(isNarrow ? numberText(lastLayer) : layerName(lastLayer), {.size = 12}) +
           (isNarrow ? 8 : 16);
    width = std::max(60.0, area.right() - left - roomForLabels);

    const Fitter fitter{*this, scene, area, face};
    if (face.isForHall()) {
        fitter.fitAcrossHall(
            face.sizeFor(static_cast<int>(std::lround(Typeface::hallSize * std::sqrt(zoom)))));
        fitter.fitDownHall();
        return;
    }
    // In a large area the type grows, so that a frame never has very many nodes.
    const int natural =
        fitter.fitWhole() ? textSize : std::clamp(static_cast<int>(area.width() / 72), 12, 18);
    fitter.fitAcross(std::max(smallestText, static_cast<int>(std::lround(natural * std::sqrt(zoom)))));
    fitter.fitDown(zoom);
}

QStringList pillLines(const State& state, const Puzzle& puzzle, PillForm form) {
    const QString name = stateName(state, puzzle);
    const int onFirst = (puzzle.jugCount + 1) / 2;
    QStringList lines = form >= PillForm::TwoLines
                            ? QStringList{name.section(u' ', 0, onFirst - 1), name.section(u' ', onFirst)}
                            : QStringList{name};
    if (form == PillForm::Bare || form == PillForm::BareTwoLines) {
        for (QString& line : lines)
            line.remove(u' ').remove(u'(').remove(u')');
    }
    return lines;
}

} // namespace decant
