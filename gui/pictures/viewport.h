#pragma once

#include "gui/model/cells/projection.h"
#include "gui/pictures/camera.h"

#include <QLineF>
#include <QRectF>

namespace decant {

/// Maps amounts to pixels, in doubles: QPainter's own transform fails far from the origin. x runs right and
/// y up. Cells are square, unless that would make a very long grid too thin to see.
class Viewport {
public:
    /// No two states are closer than the spacing, in amounts.
    Viewport(const CellRange& bounds, Amount spacing, const QRectF& area, const Camera& camera = {});

    const CellRange& bounds() const { return bounds_; }
    const QRectF& area() const { return area_; }
    const Camera& camera() const { return camera_; }

    QPointF toPixel(QPointF amounts) const;
    QPointF toPixel(Cell cell) const {
        return toPixel(QPointF(static_cast<double>(cell.x), static_cast<double>(cell.y)));
    }
    /// From one cell of an edge to the next, in pixels.
    QPointF stepOf(const Strip& edge) const;
    QPointF toAmounts(QPointF pixel) const;
    Cell cellAt(QPointF pixel) const;

    QSizeF cellSize() const { return cellSize_; }
    double cellSide() const { return std::min(cellSize_.width(), cellSize_.height()); }
    /// Pixels between neighbouring states, along the denser axis.
    double pitch() const { return spacing_ * cellSide(); }
    /// Of the disc for a state.
    double radius() const;
    /// Of a state that has to stand out however dense the picture is.
    double markRadius() const { return std::max(radius(), 6.5); }
    /// Whether a mark at this pixel could reach into the area.
    bool shows(QPointF pixel) const { return area_.adjusted(-40, -40, 40, 40).contains(pixel); }

    /// The pixels of a range of cells, cut off just outside the area.
    QRectF rectOf(const CellRange& range) const;
    QRectF board() const { return rectOf(bounds_); }
    /// The cells that touch a rectangle.
    CellRange cellsIn(const QRectF& pixels) const;
    CellRange visible() const { return cellsIn(area_); }
    /// About how many of those could hold a state in a filled grid.
    double cellsInView() const;
    /// A range of cells, in blocks of at least so many pixels that stay the same as the view is panned.
    std::pair<Sampling, Sampling> blocks(const CellRange& cells, Amount unit, double pixels) const;
    /// The part of a line that lies in or near the area; null if there is none.
    QLineF clipped(const QLineF& line) const;

    Camera zoomedAbout(QPointF pixel, double factor) const;
    Camera pannedBy(QPointF pixels) const;

private:
    QPointF centre() const;

    CellRange bounds_;
    Amount spacing_;
    QRectF area_;
    Camera camera_;
    QSizeF cellSize_;
};

} // namespace decant
