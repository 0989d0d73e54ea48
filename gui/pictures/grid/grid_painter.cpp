#include "gui/pictures/grid/grid_painter.h"

namespace decant {

Detail detailOf(const Scene& scene, const Viewport& view) {
    constexpr int mostDiscs = 280;
    constexpr int fewStates = 64;
    constexpr double leastPitch = 4.5;
    if (scene.projection->isSparse()) {
        int discs = 0;
        if (view.pitch() >= leastPitch)
            scene.projection->forEachIn(view.visible(), [&](Cell, StateId) { ++discs; });
        return (view.pitch() >= leastPitch && discs <= mostDiscs) || scene.trace().size() <= fewStates
                   ? Detail::Discs
                   : Detail::Tiles;
    }
    if (scene.projection->isFlat()) {
        std::int64_t cellsInView = 0;
        for (const Strip& edge : scene.projection->border()) {
            const auto [from, to] = edge.clippedTo(view.visible());
            cellsInView += std::max<std::int64_t>(0, to - from + 1);
        }
        const std::int64_t discs = std::min<std::int64_t>(cellsInView, scene.trace().size());
        return (view.pitch() >= leastPitch && discs <= mostDiscs) || scene.trace().size() <= fewStates
                   ? Detail::Discs
                   : Detail::Bands;
    }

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
