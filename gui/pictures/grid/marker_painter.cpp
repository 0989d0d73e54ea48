#include "gui/pictures/grid/grid_painter.h"

namespace decant {
namespace {

/// The queue's states where the cells alone do not show them: too small, or behind an earlier state.
void paintQueue(const GridFrame& frame) {
    if (!frame.marksQueue())
        return;
    const Scene& scene = frame.scene;
    const WaitingList& queue = scene.moment.frontier();
    for (StateId n = 0; n < queue.size(); ++n) {
        const QPointF centre = frame.pixelOf(queue[n]);
        if (!frame.view.shows(centre))
            continue;
        if (frame.enlargesQueue())
            paintMark(frame.canvas, Mark::Queued, centre, frame.view.markRadius());
        else if (scene.moment.statusOf(*scene.projection->firstIn(scene.cellOf(queue[n]))) == Status::Taken)
            paintMark(frame.canvas, Mark::QueuedBehind, centre, frame.view.radius());
    }
}

} // namespace

void paintGoalLines(const GridFrame& frame) {
    const Viewport& view = frame.view;
    for (const GoalMark& goal : frame.goals) {
        if (goal.mark == Mark::GoalLine) {
            const QPointF overhang(view.cellSize().width() / 2, view.cellSize().height() / 2);
            frame.canvas.painter().setPen(penOf(goal.mark, frame.canvas.theme(), 0));
            frame.canvas.painter().drawLine(view.clipped(
                {view.toPixel(goal.cells.low) - overhang, view.toPixel(goal.cells.high) + overhang}));
        } else if (goal.mark == Mark::GoalStripe) {
            const QRectF box = view.rectOf(goal.cells);
            const double spare = std::max(0.0, (frame.detail == Detail::Tiles ? 4 : 22) -
                                                   std::min(box.width(), box.height())) /
                                 2;
            frame.canvas.painter().setRenderHint(QPainter::Antialiasing, frame.detail == Detail::Discs);
            paintGoalStripe(frame.canvas, box.adjusted(-spare, -spare, spare, spare));
            frame.canvas.painter().setRenderHint(QPainter::Antialiasing);
        }
    }
}

void paintMarkers(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    const auto surround = [&](Cell cell, Mark mark) {
        if (const QPointF centre = frame.view.toPixel(cell); frame.view.shows(centre))
            paintMark(frame.canvas, mark, centre, frame.ringRadius());
    };
    for (const GoalMark& goal : frame.goals) {
        if (goal.mark == Mark::GoalRing)
            surround(goal.cells.low, goal.mark);
    }
    if (!scene.shows().search)
        return;
    if (const std::optional<StateId> selected = frame.framedSelection())
        surround(scene.cellOf(*selected), Mark::Selected);
    if (scene.moment.current && frame.framesCurrent())
        surround(scene.cellOf(*scene.moment.current), Mark::Current);
    paintQueue(frame);
    if (const Quizzing* quiz = scene.quiz(); quiz != nullptr && scene.projection->isFlat()) {
        for (const State& named : quiz->named)
            paintMark(frame.canvas, Mark::QueuedBehind, frame.pixelOf(named), frame.view.markRadius());
    }
}

} // namespace decant
