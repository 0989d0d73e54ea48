#pragma once

#include "gui/pictures/viewport.h"

#include <QPolygonF>

namespace decant {

struct Disc {
    QPointF centre;
    double radius;
};

struct Route {
    QPolygonF points; ///< From centre to centre, in pixels.
    bool crossesDiscs = false;
};

/// Finds each arrow a way on which it neither seems to visit the states that it only passes, nor merges with
/// an arrow before it. A way is the straight line, or a lane beside that line.
class ArrowRouter {
public:
    /// On a crowded grid no lane would be clear, so none is looked for: arrows go over the discs. The
    /// viewport must outlive the router.
    ArrowRouter(const Viewport& view, std::vector<Disc> discs, bool isCrowded);

    /// The cells must differ. O(discs + earlier arrows).
    Route route(Cell from, Cell to);

private:
    struct Lane {
        Cell from;
        Cell to;
        double offset; ///< In pixels, to the right of the way from `from` to `to`.
    };

    bool isTaken(const Lane& lane) const;

    const Viewport& view_;
    std::vector<Disc> discs_;
    bool isCrowded_;
    std::vector<Lane> taken_;
};

/// The part of a route that lies further than so many pixels from its start; empty if there is none.
QPolygonF withoutStart(const QPolygonF& points, double radius);
QPolygonF withoutEnd(QPolygonF points, double radius);

} // namespace decant
