#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/canvas.h"
#include "gui/pictures/grid/viewport.h"

namespace decant {

/// How states are drawn, by how many pixels each one has.
enum class Detail {
    Discs, ///< one by one
    Bands, ///< a flat grid's border, shaded by the share of it seen
    Tiles, ///< a filled grid, as an image
};

Detail detailOf(const Scene& scene, const Viewport& view);

/// One frame of the grid. Its cost goes by the pixels of the viewport, never by the number of states.
struct GridFrame {
    const Canvas& canvas;
    const Scene& scene;
    const Viewport& view;
    Detail detail = detailOf(scene, view);

    QPointF pixelOf(const State& state) const { return view.toPixel(scene.projection->cellOf(state)); }
    QPointF pixelOf(StateId id) const { return view.toPixel(scene.cellOf(id)); }
    bool shows(QPointF pixel) const { return view.area().adjusted(-40, -40, 40, 40).contains(pixel); }

    /// Of a state that has to stand out however dense the grid is.
    double markRadius() const { return std::max(view.radius(), 6.5); }
};

void paintGrid(const GridFrame& frame);

// Its layers, from the back to the front.

void paintBoard(const GridFrame& frame);
void paintDenseStates(const GridFrame& frame);
void paintCellGaps(const GridFrame& frame);
void paintGoalLines(const GridFrame& frame);
void paintMoves(const GridFrame& frame);
void paintStates(const GridFrame& frame);
void paintMarkers(const GridFrame& frame);
void paintAxes(const GridFrame& frame);

// Shared with the legend.

void paintQueuedDisc(const Canvas& canvas, QPointF centre, double radius);
void paintUnseenDisc(const Canvas& canvas, QPointF centre, double radius);
QColor layerColour(const Theme& theme, const Trace& trace, int layer);

} // namespace decant
