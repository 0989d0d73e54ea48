#include "gui/pictures/grid/arrow_router.h"
#include "gui/pictures/grid/arrows.h"
#include "gui/pictures/grid/grid_painter.h"

namespace decant {
namespace {

double boldWidth(const GridFrame& frame) {
    if (frame.hasHairlines())
        return 1;
    return frame.detail == Detail::Tiles ? 2 : std::clamp(frame.view.radius() / 6, 1.6, 3.0);
}

/// Everything round that an arrow must not seem to visit.
std::vector<Disc> discsOf(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    std::vector<Disc> discs;
    const auto add = [&](Cell cell, double radius) { discs.push_back({frame.view.toPixel(cell), radius}); };
    for (const GoalMark& goal : frame.goals) {
        if (goal.mark == Mark::GoalRing)
            add(goal.cells.low, frame.ringRadius() + 1);
    }
    if (scene.game() != nullptr) {
        for (const State& state : frame.shownTrail())
            add(scene.projection->cellOf(state), frame.view.markRadius());
        return discs;
    }
    if (frame.numbersStates())
        scene.projection->forEachIn(frame.view.visible(), [&](Cell cell, StateId) {
            add(cell, frame.detail == Detail::Discs ? frame.view.radius() : 0.6 * frame.view.pitch());
        });
    for (StateId n = 0; frame.enlargesQueue() && n < scene.moment.frontier().size(); ++n)
        add(scene.cellOf(scene.moment.frontier()[n]), frame.view.markRadius());
    return discs;
}

/// QPainter fails far from the origin, and SVG does not clip, so only what is in view is drawn.
void strokeInView(const GridFrame& frame, const QPolygonF& points, const QPen& pen) {
    QPainter& painter = frame.canvas.painter();
    painter.setPen(pen);
    // Single lines are drawn several times faster than a polyline, but their joints show beside large discs.
    if (points.size() > 2 && frame.detail == Detail::Discs &&
        std::ranges::all_of(points, [&](QPointF point) { return frame.view.shows(point); })) {
        painter.drawPolyline(points);
        return;
    }
    for (qsizetype n = 1; n < points.size(); ++n) {
        if (const QLineF piece = frame.view.clipped({points[n - 1], points[n]}); !piece.isNull())
            painter.drawLine(piece);
    }
}

void paintArrow(const GridFrame& frame, const Arrow& arrow, const Route& route) {
    const Theme& theme = frame.canvas.theme();
    const double gap = arrowGapOf(frame, arrow);
    const QPolygonF whole = withoutEnd(withoutStart(route.points, gap), gap);
    if (whole.isEmpty())
        return;
    QPen pen = penOf(arrow.mark, theme, boldWidth(frame));
    pen.setColor(withAlpha(pen.color(), arrow.opacity));
    const bool hasHead = !frame.hasHairlines() || arrow.mark == Mark::MissedMove;
    const double head = std::min({!hasHead ? 0 : 5 + 2.6 * pen.widthF(), 3 + frame.view.markRadius(),
                                  0.99 * QLineF(whole.front(), whole.back()).length()});
    const QPolygonF shaft = withoutEnd(whole, 0.9 * head);
    const bool crossesTiles = frame.detail == Detail::Tiles && !frame.scene.projection->isSparse();
    if (route.crossesDiscs || crossesTiles) {
        // Among square tiles a halo can do without smoothing, which is most of its cost.
        frame.canvas.painter().setRenderHint(QPainter::Antialiasing, !crossesTiles);
        strokeInView(
            frame, shaft,
            QPen(withAlpha(theme.canvas, arrow.opacity), pen.widthF() + 3, Qt::SolidLine, Qt::FlatCap));
        frame.canvas.painter().setRenderHint(QPainter::Antialiasing);
    }
    strokeInView(frame, shaft, pen);
    if (head > 0 && frame.view.shows(whole.back()))
        paintArrowHead(frame.canvas, withoutEnd(whole, head).back(), whole.back(), pen.color());
}

} // namespace

void paintMoves(const GridFrame& frame) {
    const bool isCrowded =
        !frame.scene.projection->isFlat() && frame.scene.shows().search && frame.view.pitch() < 44;
    ArrowRouter router(frame.view, discsOf(frame), isCrowded);
    std::vector<std::pair<Arrow, Route>> routed;
    // Lines for a hall are so thick that on small cells the earlier moves would bury the step's own.
    const bool isThick = frame.canvas.face().isForHall() && frame.view.radius() < 13;
    for (const Arrow& arrow : arrowsOf(frame)) {
        if (isThick && arrow.mark == Mark::EarlierMove)
            continue;
        if (!frame.view.clipped({frame.view.toPixel(arrow.from), frame.view.toPixel(arrow.to)}).isNull())
            routed.emplace_back(arrow, router.route(arrow.from, arrow.to));
    }
    std::ranges::stable_sort(routed, {}, [](const auto& each) { return each.first.mark; });
    for (const auto& [arrow, route] : routed)
        paintArrow(frame, arrow, route);
}

} // namespace decant
