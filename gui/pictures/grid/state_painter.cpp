#include "gui/model/translate.h"
#include "gui/pictures/grid/disc_labels.h"
#include "gui/pictures/grid/grid_painter.h"
#include "gui/pictures/state_colour.h"
#include "gui/words/narration.h"

namespace decant {
namespace {

void paintTrail(const GridFrame& frame) {
    const std::vector<State>& trail = frame.scene.game()->trail;
    const Theme& theme = frame.canvas.theme();
    DiscLabels labels(frame, frame.view.markRadius(), std::ssize(trail) - 1, Tr::tr("move %1"));
    for (auto move = std::ssize(trail) - std::ssize(frame.shownTrail()); move < std::ssize(trail); ++move) {
        const QPointF centre = frame.pixelOf(trail[move]);
        if (!frame.view.shows(centre))
            continue;
        const bool isHere = move + 1 == std::ssize(trail);
        paintMark(frame.canvas, isHere ? Mark::Queued : Mark::Visited, centre, frame.view.markRadius());
        labels.write(centre, trail[move], move, inkOn(isHere ? theme.hot : theme.rampStart));
    }
}

} // namespace

void paintStates(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    if (scene.game() != nullptr) {
        paintTrail(frame);
        return;
    }
    if (!frame.numbersStates())
        return;
    const Canvas& canvas = frame.canvas;
    const Theme& theme = canvas.theme();
    const bool asDiscs = frame.detail == Detail::Discs;
    const double radius = frame.view.radius();

    const Trace& trace = scene.trace();
    const auto numberOn = [&](WayId way) {
        return weighsWater(trace.strategy()) ? trace.waterOf(way) : trace.way(way).layer;
    };
    const std::vector<std::pair<StateId, Cell>> states = frame.visibleStates();
    std::int64_t largest = 0;
    for (const auto& [id, cell] : states) {
        if (scene.moment.statusOf(id) != Status::Unseen)
            largest = std::max(largest, numberOn(scene.moment.wayTo(id)));
        else if (scene.shows().future) // so that the type keeps its size from step to step
            largest = std::max(largest, numberOn(trace.wayTo(id)));
    }
    DiscLabels labels(frame, asDiscs ? radius : 0.5 * frame.view.pitch(), largest,
                      weighsWater(trace.strategy()) ? Tr::tr("water %1") : Tr::tr("layer %1"));
    for (const auto& [id, cell] : states) {
        const QPointF centre = frame.view.toPixel(cell);
        const Status status = scene.moment.statusOf(id);
        if (status == Status::Unseen) {
            if (asDiscs && scene.shows().future)
                paintMark(canvas, Mark::Unseen, centre, 0.8 * radius);
            continue;
        }

        const bool isQueued = status == Status::Waiting;
        const QColor fill = isQueued ? theme.hot : takenColour(theme, scene, id);
        if (asDiscs && isQueued)
            paintMark(canvas, Mark::Queued, centre, radius);
        else if (asDiscs)
            canvas.disc(centre, radius, fill);
        labels.write(centre, trace.state(id), numberOn(scene.moment.wayTo(id)), inkOn(fill));
    }
    if (!frame.showsCounts())
        return;
    Numerals counts(canvas, 9, 1, false);
    const QString pattern = "×%1" + moreToCome(scene.trace());
    for (const auto& [id, cell] : states) {
        const StateId count = scene.projection->countIn(cell);
        if (count > 1 && scene.moment.statusOf(id) != Status::Unseen)
            counts.write(frame.view.toPixel(cell) + QPointF(0.75 * radius, radius + 4), count, theme.muted,
                         pattern);
    }
}

} // namespace decant
