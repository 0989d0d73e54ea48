#include "gui/pictures/grid/grid_painter.h"

#include "gui/model/translate.h"

#include <cmath>

namespace decant {
namespace {

constexpr double smallestDrawnCell = 7;
constexpr std::int64_t mostRoundedTiles = 130;

bool hasRoundedTiles(const GridFrame& frame) {
    const CellRange cells = frame.view.visible();
    return frame.detail == Detail::Discs && frame.view.cellSide() >= 24 &&
           (cells.high.x - cells.low.x + 1) * (cells.high.y - cells.low.y + 1) <= mostRoundedTiles;
}

/// Without antialiasing, which would make large fills many times slower.
void fillSharp(const Canvas& canvas, const QRectF& box, const QColor& colour) {
    canvas.painter().setRenderHint(QPainter::Antialiasing, false);
    canvas.painter().fillRect(box, colour);
    canvas.painter().setRenderHint(QPainter::Antialiasing);
}

/// A round number of amounts that takes at least so many pixels.
std::int64_t tickStep(double cellPixels, double leastPixels) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) * cellPixels >= leastPixels)
                return step;
        }
    }
}

} // namespace

void paintBoard(const GridFrame& frame) {
    const Projection& projection = *frame.scene.projection;
    const Viewport& view = frame.view;
    const QColor tile = frame.canvas.theme().tile;
    const CellRange cells = view.visible();
    if (hasRoundedTiles(frame)) {
        for (std::int64_t y = cells.low.y; y <= cells.high.y; ++y) {
            for (std::int64_t x = cells.low.x; x <= cells.high.x; ++x) {
                if (projection.exists({x, y}))
                    frame.canvas.rounded(view.rectOf({{x, y}, {x, y}}).adjusted(1.5, 1.5, -1.5, -1.5), 6,
                                         tile);
            }
        }
    } else if (!frame.scene.puzzle().allowed.keepsTotal()) {
        fillSharp(frame.canvas, view.board(), tile);
    } else { // rows differ in length; each strip is a row, or two pixels' worth of rows
        const auto rows = static_cast<std::int64_t>(std::ceil(2 / view.cellSize().height()));
        for (std::int64_t y = cells.low.y; y <= cells.high.y; y += rows) {
            const std::int64_t top = std::min(y + rows - 1, cells.high.y);
            fillSharp(frame.canvas, view.rectOf({{projection.rowStart(top), y}, {projection.rowEnd(y), top}}),
                      tile);
        }
    }
}

void paintCellGaps(const GridFrame& frame) {
    const Viewport& view = frame.view;
    if (hasRoundedTiles(frame))
        return;
    const CellRange cells = view.visible();
    const QRectF board = view.board();
    const QColor gap = frame.canvas.theme().canvas;
    // In whole device pixels, or at a fractional scale the gaps would be uneven.
    const double scale = frame.canvas.painter().deviceTransform().m11();
    const double width = std::max(1.0, std::floor((view.cellSide() >= 24 ? 2 : 1) * scale)) / scale;
    for (std::int64_t x = cells.low.x; view.cellSize().width() >= smallestDrawnCell && x < cells.high.x; ++x)
        fillSharp(frame.canvas,
                  {view.rectOf({{x, 0}, {x, 0}}).right() - width / 2, board.top(), width, board.height()},
                  gap);
    for (std::int64_t y = cells.low.y; view.cellSize().height() >= smallestDrawnCell && y < cells.high.y; ++y)
        fillSharp(frame.canvas,
                  {board.left(), view.rectOf({{0, y}, {0, y}}).top() - width / 2, board.width(), width}, gap);
}

void paintGoalLines(const GridFrame& frame) {
    const Viewport& view = frame.view;
    for (const GoalMark& goal : frame.goals) {
        if (goal.mark == Mark::GoalLine) {
            const QPointF overhang(view.cellSize().width() / 2, view.cellSize().height() / 2);
            frame.canvas.painter().setPen(penOf(goal.mark, frame.canvas.theme(), 0));
            frame.canvas.painter().drawLine(view.clipped(
                {view.toPixel(goal.cells.low) - overhang, view.toPixel(goal.cells.high) + overhang}));
        } else if (goal.mark == Mark::GoalStripe) {
            const QRectF box = view.rectOf(goal.cells);
            const double spare = std::max(0.0, (frame.detail == Detail::Tiles ? 4 : 22) -
                                                   std::min(box.width(), box.height())) /
                                 2;
            frame.canvas.painter().setRenderHint(QPainter::Antialiasing, frame.detail == Detail::Discs);
            paintGoalStripe(frame.canvas, box.adjusted(-spare, -spare, spare, spare));
            frame.canvas.painter().setRenderHint(QPainter::Antialiasing);
        }
    }
}

void paintAxes(const GridFrame& frame) {
    const Viewport& view = frame.view;
    const Canvas& canvas = frame.canvas;
    const CellRange cells = view.visible();
    const double overhang = std::max(0.0, frame.view.markRadius() + 4 - view.cellSide() / 2);
    const QRectF board = view.board().adjusted(-overhang, -overhang, overhang, overhang) & view.area();
    const TextStyle tick{.size = 12, .colour = canvas.theme().muted};
    const TextStyle title{.size = 14, .colour = canvas.theme().muted};

    const std::int64_t stepX =
        tickStep(view.cellSize().width(), canvas.face().widthOf(numberText(cells.high.x), tick) + 16);
    for (std::int64_t x = (cells.low.x + stepX - 1) / stepX * stepX; x <= cells.high.x; x += stepX) {
        const double middle = view.toPixel(Cell{x, 0}).x();
        if (middle >= view.area().left() && middle <= view.area().right())
            canvas.text({middle - 90, board.bottom() + 4, 180, 18}, numberText(x), tick);
    }
    const std::int64_t stepY = tickStep(view.cellSize().height(), view.cellSize().height() >= 20 ? 20 : 40);
    for (std::int64_t y = (cells.low.y + stepY - 1) / stepY * stepY; y <= cells.high.y; y += stepY) {
        const double middle = view.toPixel(Cell{0, y}).y();
        if (middle >= view.area().top() && middle <= view.area().bottom())
            canvas.text({board.left() - 190, middle - 9, 180, 18}, numberText(y), tick,
                        Qt::AlignRight | Qt::AlignVCenter);
    }

    const Axes axes = frame.scene.projection->axes();
    const QString water = Tr::tr("Water in %1");
    canvas.text({board.center().x() - 150, board.bottom() + 22, 300, 20}, water.arg(jugLetter(axes.x)),
                title);
    QString heading = water.arg(jugLetter(axes.y));
    if (frame.scene.projection->isFlat() && frame.scene.puzzle().jugCount == 3)
        heading +=
            "  ·  " +
            Tr::tr("C holds the rest: %1 − A − B").arg(numberText(totalOf(frame.scene.puzzle().start)));
    const double left =
        std::max(view.area().left() - 24,
                 std::min(board.left() - 24, view.area().right() - canvas.face().widthOf(heading, title)));
    canvas.text({left, board.top() - 26, view.area().right() + 2 - left, 20}, heading, title,
                Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace decant
