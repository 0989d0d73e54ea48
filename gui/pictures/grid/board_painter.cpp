#include "gui/pictures/grid/grid_painter.h"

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

} // namespace decant
