#include "gui/pictures/grid/cell_picker.h"

#include <cmath>

namespace decant {

std::optional<Cell> pickCell(const GridLayout& layout, QPointF pixel) {
    const Scene& scene = layout.scene;
    const Viewport& view = layout.view;
    const Projection& projection = *scene.projection;
    if (!view.area().contains(pixel))
        return std::nullopt;
    const Cell under = view.cellAt(pixel);
    std::optional<Cell> best = projection.exists(under) ? std::optional(under) : std::nullopt;
    if (view.cellSide() >= pickingReach)
        return best;

    double bestDistance = pickingReach;
    const auto consider = [&](Cell cell, double bonus) {
        const double distance = QLineF(pixel, view.toPixel(cell)).length() - bonus;
        if (distance < bestDistance && projection.exists(cell)) {
            bestDistance = distance;
            best = cell;
        }
    };
    const QPointF reach(pickingReach, pickingReach);
    if (const CellRange near = view.cellsIn({pixel - reach, pixel + reach}); !near.isEmpty()) {
        const auto [across, up] = view.blocks(near, projection.unit(), 2.5);
        for (const Rank rank : projection.sample(across, up)) {
            if (rank != 0)
                consider(scene.cellOf(rank - 1), 0);
        }
    }
    for (const Strip& edge : projection.border()) {
        const QPointF origin = view.toPixel(edge.first);
        const QPointF step = view.stepOf(edge);
        const double along =
            edge.size() > 1 ? QPointF::dotProduct(pixel - origin, step) / QPointF::dotProduct(step, step) : 0;
        consider(edge.cellAt(std::llround(std::clamp(along, 0.0, static_cast<double>(edge.size() - 1)))), 0);
    }
    if (layout.detail != Detail::Discs && scene.shows().search) { // these are drawn on top of the band
        const WaitingList& queue = scene.moment.frontier();
        for (StateId n = 0; n < std::min(queue.size(), 8); ++n)
            consider(scene.cellOf(queue[n]), 7);
        for (const GoalMark& goal : layout.goals) {
            if (goal.mark == Mark::GoalRing)
                consider(goal.cells.low, layout.ringRadius());
        }
    }
    if (scene.review() != nullptr)
        consider(projection.cellOf(scene.shownState()), view.markRadius());
    return best;
}

} // namespace decant
