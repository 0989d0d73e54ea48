#include "gui/pictures/viewport.h"

#include <cmath>

namespace decant {
namespace {

constexpr double largestCell = 104;
constexpr double margin = 14; ///< Marks on the border of a dense grid overhang it.
constexpr double overscan = 60;

} // namespace

Viewport::Viewport(const CellRange& bounds, Amount spacing, const QRectF& area, const Camera& camera)
    : bounds_(bounds), spacing_(spacing), area_(area), camera_(camera) {
    assert(!bounds.isEmpty() && spacing > 0);
    const QSizeF cells(static_cast<double>(bounds.high.x - bounds.low.x + 1),
                       static_cast<double>(bounds.high.y - bounds.low.y + 1));
    const QSizeF room = (area.size() - QSizeF(2 * margin, 2 * margin)).expandedTo({10, 10});
    const double fitted =
        std::min({room.width() / cells.width(), room.height() / cells.height(), largestCell});
    camera_.zoom = std::clamp(camera.zoom, 1.0, std::max(2.0, largestCell / fitted));

    const auto side = [&](double count, double pixels, double& offset) {
        const double thinnest = std::max(fitted, std::min(44.0, 0.15 * pixels / count));
        const double size = std::max(thinnest, fitted * camera_.zoom);
        const double farthest = count / 2 * (1 - thinnest / size) + pixels / 4 / size;
        offset = std::clamp(offset, -farthest, farthest);
        return size;
    };
    cellSize_ = {side(cells.width(), room.width(), camera_.offset.rx()),
                 side(cells.height(), room.height(), camera_.offset.ry())};
}

QPointF Viewport::centre() const {
    return QPointF(static_cast<double>(bounds_.low.x + bounds_.high.x),
                   static_cast<double>(bounds_.low.y + bounds_.high.y)) /
               2 +
           camera_.offset;
}

QPointF Viewport::toPixel(QPointF amounts) const {
    const QPointF away = amounts - centre();
    return area_.center() + QPointF(away.x() * cellSize_.width(), -away.y() * cellSize_.height());
}

QPointF Viewport::stepOf(const Strip& edge) const {
    return {static_cast<double>(edge.step.x) * cellSize_.width(),
            -static_cast<double>(edge.step.y) * cellSize_.height()};
}

QPointF Viewport::toAmounts(QPointF pixel) const {
    const QPointF away = pixel - area_.center();
    return centre() + QPointF(away.x() / cellSize_.width(), -away.y() / cellSize_.height());
}

Cell Viewport::cellAt(QPointF pixel) const {
    const QPointF amounts = toAmounts(pixel);
    return {std::llround(amounts.x()), std::llround(amounts.y())};
}

double Viewport::radius() const {
    if (pitch() < 1) // only a few states are drawn as discs then, and they must be seen
        return 6.5;
    const double forItsName = cellSide() < 50 ? 0 : std::min(0.41 * cellSide(), 26.0);
    return std::max({0.32 * cellSide(), forItsName, std::min(0.46 * pitch(), 12.0), 3.0});
}

QRectF Viewport::rectOf(const CellRange& range) const {
    const QPointF half(cellSize_.width() / 2, cellSize_.height() / 2);
    const auto inside = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), area_.left() - overscan, area_.right() + overscan),
                       std::clamp(point.y(), area_.top() - overscan, area_.bottom() + overscan));
    };
    return {inside(toPixel(Cell{range.low.x, range.high.y}) - half),
            inside(toPixel(Cell{range.high.x, range.low.y}) + half)};
}

CellRange Viewport::cellsIn(const QRectF& pixels) const {
    const Cell low = cellAt(pixels.bottomLeft());
    const Cell high = cellAt(pixels.topRight());
    return {{std::max(low.x, bounds_.low.x), std::max(low.y, bounds_.low.y)},
            {std::min(high.x, bounds_.high.x), std::min(high.y, bounds_.high.y)}};
}

double Viewport::cellsInView() const {
    const QRectF shown = board() & area_;
    return (shown.width() / (cellSize_.width() * spacing_) + 1) *
           (shown.height() / (cellSize_.height() * spacing_) + 1);
}

std::pair<Sampling, Sampling> Viewport::blocks(const CellRange& cells, Amount unit, double pixels) const {
    const auto along = [&](std::int64_t Cell::*axis, double cellPixels) {
        const std::int64_t stride = unit * static_cast<std::int64_t>(std::ceil(pixels / (cellPixels * unit)));
        const std::int64_t first = cells.low.*axis - (cells.low.*axis - bounds_.low.*axis) % stride;
        return Sampling{first, stride, static_cast<int>((cells.high.*axis - first) / stride + 1)};
    };
    return {along(&Cell::x, cellSize_.width()), along(&Cell::y, cellSize_.height())};
}

QLineF Viewport::clipped(const QLineF& line) const {
    double from = 0;
    double to = 1;
    const auto clip = [&](double start, double change, double low, double high) {
        if (change == 0) {
            if (start < low || start > high)
                to = -1;
            return;
        }
        from = std::max(from, std::min((low - start) / change, (high - start) / change));
        to = std::min(to, std::max((low - start) / change, (high - start) / change));
    };
    clip(line.x1(), line.dx(), area_.left() - overscan, area_.right() + overscan);
    clip(line.y1(), line.dy(), area_.top() - overscan, area_.bottom() + overscan);
    return from < to ? QLineF(line.pointAt(from), line.pointAt(to)) : QLineF();
}

Camera Viewport::zoomedAbout(QPointF pixel, double factor) const {
    const Viewport zoomed(bounds_, spacing_, area_, {camera_.zoom * factor, camera_.offset});
    return zoomed.pannedBy(pixel - zoomed.toPixel(toAmounts(pixel)));
}

Camera Viewport::pannedBy(QPointF pixels) const {
    const QPointF shift(-pixels.x() / cellSize_.width(), pixels.y() / cellSize_.height());
    return Viewport(bounds_, spacing_, area_, {camera_.zoom, camera_.offset + shift}).camera();
}

} // namespace decant
