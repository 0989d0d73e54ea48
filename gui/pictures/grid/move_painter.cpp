#include "gui/pictures/grid/grid_painter.h"

#include <QPainterPath>

#include <cmath>

namespace decant {
namespace {

// Long antialiased lines are what a frame pays most for, so each kind is drawn only as a bounded tail.
constexpr StateId mostTreeArrows = 120;
constexpr StateId mostNewArrows = 16;
constexpr int mostBoldArrows = 24;

QPointF withLength(QPointF vector, double length) {
    return vector * (length / std::hypot(vector.x(), vector.y()));
}

/// A move along the border would run over the states between its ends, so it bows inwards.
QPointF bowOf(const GridFrame& frame, Cell from, Cell to, double length) {
    const CellRange& bounds = frame.scene.projection->bounds();
    if (frame.detail != Detail::Discs || length < 1.5 * frame.view.pitch() || length > 3000)
        return {};
    const double bow = std::min(0.1 * length, frame.markRadius()) + 2.4 * frame.markRadius() + 6;
    if (from.x == to.x && (from.x == bounds.low.x || from.x == bounds.high.x))
        return {from.x == bounds.low.x ? bow : -bow, 0};
    if (from.y == to.y && (from.y == bounds.low.y || from.y == bounds.high.y))
        return {0, from.y == bounds.low.y ? -bow : bow};
    return {};
}

void paintArrow(const GridFrame& frame, const State& before, const State& after, QPen pen) {
    const Cell from = frame.scene.projection->cellOf(before);
    const Cell to = frame.scene.projection->cellOf(after);
    const QLineF line(frame.view.toPixel(from), frame.view.toPixel(to));
    const double gap = frame.detail == Detail::Discs ? frame.view.radius() + 2.5 : 0;
    if (line.length() < 2 * gap + 2)
        return;
    const QPointF bow = bowOf(frame, from, to, line.length());
    const QPointF control = line.center() + bow;
    const double head = std::min({frame.detail == Detail::Bands ? 0 : 5 + 2.6 * pen.widthF(),
                                  3 + frame.markRadius(), line.length() - 2 * gap});
    const QPointF start = line.p1() + withLength(control - line.p1(), gap);
    const QPointF tip = line.p2() + withLength(control - line.p2(), gap);
    const QPointF back = withLength(control - line.p2(), head);

    QPainter& painter = frame.canvas.painter();
    pen.setCapStyle(Qt::FlatCap);
    if (bow.isNull()) {
        painter.setPen(pen);
        if (const QLineF shaft = frame.view.clipped({start, tip + back * 0.9}); !shaft.isNull())
            painter.drawLine(shaft);
    } else {
        QPainterPath curve(start);
        curve.quadTo(control, tip + back * 0.9);
        painter.strokePath(curve, pen);
    }
    if (head > 0 && frame.shows(tip)) {
        const QPointF side(-back.y() * 0.4, back.x() * 0.4);
        const std::array corners{tip, tip + back + side, tip + back - side};
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
}

void paintArrowInto(const GridFrame& frame, StateId id, const QPen& pen) {
    const Trace& trace = frame.scene.trace();
    paintArrow(frame, trace.state(trace.parent(id)), trace.state(id), pen);
}

double boldWidth(const GridFrame& frame) {
    if (frame.detail == Detail::Bands)
        return 1;
    return frame.detail == Detail::Tiles ? 2 : std::clamp(frame.view.radius() / 6, 1.6, 3.0);
}

/// The last moves of a route. Where earlier ones are left out, it fades away towards them.
void paintRoute(const GridFrame& frame, std::span<const State> states, bool isCutShort) {
    for (std::size_t n = 1; n < states.size(); ++n) {
        const double recency = static_cast<double>(n) / static_cast<double>(states.size() - 1);
        const QColor colour = withAlpha(frame.canvas.theme().accent, isCutShort ? 0.12 + 0.88 * recency : 1);
        paintArrow(frame, states[n - 1], states[n], QPen(colour, boldWidth(frame)));
    }
}

/// The last states of the path that the search has seen.
std::vector<StateId> pathTail(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    if (!scene.path)
        return {};
    const int last = std::min(scene.path->moveCount(), scene.trace().layerOf(scene.moment.seenCount() - 1));
    int length = frame.view.radius() >= 9 ? mostBoldArrows : mostBoldArrows / 2;
    if (frame.detail == Detail::Bands) // hairlines are cheap
        length = 2 * mostBoldArrows;
    std::vector<StateId> ids = scene.path->ids(std::max(0, last - length), last);
    if (ids.back() >= scene.moment.seenCount())
        ids.pop_back();
    return ids;
}

void paintTree(const GridFrame& frame, const std::vector<StateId>& onPath) {
    const Moment& moment = frame.scene.moment;
    const bool isCrowded = frame.scene.projection->isFlat()
                               ? frame.detail == Detail::Bands && frame.scene.path
                               : frame.scene.trace().size() > 60;
    if (isCrowded)
        return;
    const StateId tail = frame.view.radius() >= 9 ? mostTreeArrows : mostTreeArrows / 4;
    const StateId first = std::max(1, moment.added().first - tail);
    for (StateId id = first; id < moment.added().first; ++id) {
        const double alpha = first == 1 ? 1 : 0.1 + 0.7 * (id - first) / tail;
        if (!std::ranges::binary_search(onPath, id))
            paintArrowInto(frame, id, QPen(withAlpha(frame.canvas.theme().faint, alpha), 1));
    }
}

} // namespace

void paintMoves(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    const Moment& moment = scene.moment;
    const Theme& theme = frame.canvas.theme();
    if (scene.game() != nullptr) {
        const std::size_t shown = std::min<std::size_t>(scene.game()->trail.size(), mostBoldArrows + 1);
        paintRoute(frame, std::span(scene.game()->trail).last(shown), shown < scene.game()->trail.size());
        return;
    }

    const std::vector<StateId> onPath = pathTail(frame);
    paintTree(frame, onPath);
    for (const Attempt& attempt : moment.attempts) {
        if (attempt.result == Attempt::Result::AlreadySeen && moment.attempts.size() <= mostNewArrows)
            paintArrow(frame, scene.shownState(), attempt.next, QPen(theme.muted, 1.6, Qt::DashLine));
    }
    for (StateId id = std::max(1, moment.added().first);
         id < moment.seenCount() && moment.seenCount() - moment.added().first <= mostNewArrows; ++id)
        paintArrowInto(frame, id, QPen(theme.hot, std::max(1.0, 0.7 * boldWidth(frame))));

    std::vector<State> states(onPath.size());
    std::ranges::transform(onPath, states.begin(), [&](StateId id) { return scene.trace().state(id); });
    paintRoute(frame, states, !onPath.empty() && onPath.front() != 0);
}

} // namespace decant
