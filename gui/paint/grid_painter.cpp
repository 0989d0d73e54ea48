#include "gui/paint/grid_painter.h"

namespace decant {

Detail detailOf(const Scene& scene, const Viewport& view) {
    if (scene.projection->isFlat()) {
        const StateId states = scene.trace().size();
        const bool hasRoom = view.pitch() >= 7 || (view.pitch() >= 4.5 && states <= 300) || states <= 64;
        return hasRoom ? Detail::Discs : Detail::Bands;
    }
    constexpr double mostDiscs = 260;
    return view.cellsInView() <= mostDiscs ? Detail::Discs : Detail::Tiles;
}

QColor layerColour(const Theme& theme, const Trace& trace, int layer) {
    return theme.ramp(static_cast<double>(layer) / std::max(1, trace.layerCount() - 1));
}

void paintGrid(const GridFrame& frame) {
    QPainter& painter = frame.canvas.painter();
    painter.save();
    painter.setClipRect(frame.view.area(), Qt::IntersectClip);
    paintBoard(frame);
    paintDenseStates(frame);
    paintCellGaps(frame);
    paintGoalLines(frame);
    paintMoves(frame);
    paintStates(frame);
    paintMarkers(frame);
    painter.restore();
    paintAxes(frame);
}

} // namespace decant
