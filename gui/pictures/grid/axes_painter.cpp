#include "gui/model/translate.h"
#include "gui/pictures/grid/grid_painter.h"

namespace decant {
namespace {

/// A round number of amounts that takes at least so many pixels.
std::int64_t tickStep(double cellPixels, double leastPixels) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) * cellPixels >= leastPixels)
                return step;
        }
    }
}

void paintTitles(const GridFrame& frame, const QRectF& board) {
    const Viewport& view = frame.view;
    const Canvas& canvas = frame.canvas;
    const TextStyle title{.size = 14, .colour = canvas.theme().muted};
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

/// In place of titles, at the ends of the rows of ticks.
void paintLetters(const GridFrame& frame, const QRectF& board) {
    const Axes axes = frame.scene.projection->axes();
    constexpr TextStyle style{.size = 12, .bold = true};
    frame.canvas.label(board.bottomRight() + QPointF(4, 8), jugLetter(axes.x), style);
    frame.canvas.label(board.topLeft() - QPointF(12, 6), jugLetter(axes.y), style);
}

} // namespace

void paintAxes(const GridFrame& frame) {
    const Viewport& view = frame.view;
    const Canvas& canvas = frame.canvas;
    const CellRange cells = view.visible();
    const double overhang = std::max(0.0, frame.view.markRadius() + 4 - view.cellSide() / 2);
    const QRectF board = view.board().adjusted(-overhang, -overhang, overhang, overhang) & view.area();
    const TextStyle tick{.size = 12, .colour = canvas.theme().muted};
    const bool isTight = canvas.face().isForHall();

    const std::int64_t stepX = tickStep(
        view.cellSize().width(), canvas.face().widthOf(numberText(cells.high.x), tick) + (isTight ? 8 : 16));
    for (std::int64_t x = (cells.low.x + stepX - 1) / stepX * stepX; x <= cells.high.x; x += stepX) {
        const double middle = view.toPixel(Cell{x, 0}).x();
        const double last = isTight ? board.right() + 2 - canvas.face().widthOf(numberText(x), tick) / 2
                                    : view.area().right();
        if (middle >= view.area().left() && middle <= last)
            canvas.text({middle - 90, board.bottom() + (isTight ? -1 : 4), 180, 18}, numberText(x), tick);
    }
    const double roomyY = view.cellSize().height() >= 20 ? 20 : 40;
    const std::int64_t stepY = tickStep(view.cellSize().height(), isTight ? 15 : roomyY);
    for (std::int64_t y = (cells.low.y + stepY - 1) / stepY * stepY; y <= cells.high.y; y += stepY) {
        const double middle = view.toPixel(Cell{0, y}).y();
        if (middle >= (isTight ? board.top() + 5 : view.area().top()) && middle <= view.area().bottom())
            canvas.text({board.left() - (isTight ? 183 : 190), middle - 9, 180, 18}, numberText(y), tick,
                        Qt::AlignRight | Qt::AlignVCenter);
    }

    if (isTight)
        paintLetters(frame, board);
    else
        paintTitles(frame, board);
}

} // namespace decant
