#include "gui/pictures/marks.h"

#include <cassert>

namespace decant {
namespace {

void paintSquare(const Canvas& canvas, QPointF centre, double radius, const QPen& pen, double corner) {
    canvas.painter().setPen(pen);
    canvas.painter().setBrush(Qt::NoBrush);
    canvas.painter().drawRoundedRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius),
                                     corner, corner);
}

/// A pile of two cards.
void paintGroup(const Canvas& canvas, const QRectF& box, const QColor& fill, const QColor& outline) {
    const double shift = box.height() > 16 ? 3 : 2;
    canvas.rounded(box.adjusted(shift, shift, 0, 0), shift + 1, fill, outline);
    canvas.rounded(box.adjusted(0, 0, -shift, -shift), shift + 1, fill, outline);
}

/// A stop sign, which differs from a disc without colour.
void paintOctagon(const Canvas& canvas, QPointF centre, double radius, const QColor& fill) {
    const double near = 0.414 * radius;
    const QPolygonF corners({{near, radius},
                             {radius, near},
                             {radius, -near},
                             {near, -radius},
                             {-near, -radius},
                             {-radius, -near},
                             {-radius, near},
                             {-near, radius}});
    canvas.painter().setPen(QPen(canvas.theme().error, 1.2));
    canvas.painter().setBrush(fill);
    canvas.painter().drawConvexPolygon(corners.translated(centre));
}

QPen dashedPen(const QColor& colour, double width) {
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({2.4, 1.4});
    return pen;
}

} // namespace

void paintMark(const Canvas& canvas, Mark mark, QPointF centre, double radius) {
    const Theme& theme = canvas.theme();
    const double bold = std::min(2.6, radius / 3);
    switch (mark) {
    case Mark::Queued: // the outline tells the queue from the layers without colour
        canvas.disc(centre, radius + 0.5, theme.hotEdge);
        canvas.disc(centre, radius - std::min(1.5, radius / 6), theme.hot);
        break;
    case Mark::Visited: canvas.disc(centre, radius, theme.rampStart); break;
    case Mark::Missed:
        canvas.disc(centre, radius, theme.errorSoft);
        canvas.ring(centre, radius, dashedPen(theme.error, std::min(bold, radius / 5)));
        break;
    case Mark::Faulty: paintOctagon(canvas, centre, radius, theme.error); break;
    case Mark::Stray: paintOctagon(canvas, centre, radius, theme.errorSoft); break;
    case Mark::QueuedBehind: canvas.ring(centre, radius, QPen(theme.hot, 3)); break;
    case Mark::Unseen: {
        QPen pen(theme.faint, 1);
        if (radius >= 6)
            pen.setDashPattern({3, 3});
        canvas.ring(centre, radius, pen);
        break;
    }
    case Mark::GoalRing: canvas.ring(centre, radius, QPen(theme.goal, bold)); break;
    case Mark::Selected:
        paintSquare(canvas, centre, radius, QPen(theme.accent, bold), std::min(6.0, radius / 2));
        break;
    case Mark::Current:
        paintSquare(canvas, centre, radius, QPen(theme.text, 0.77 * bold, Qt::DotLine), 3);
        break;
    default: assert(false && "not the mark of one state");
    }
}

QColor paintNode(const Canvas& canvas, Mark mark, const QRectF& box) {
    const Theme& theme = canvas.theme();
    const auto grown = [&](double by) { return box.adjusted(-by, -by, by, by); };
    switch (mark) {
    case Mark::TakenNode: canvas.pill(box, theme.rampStart); return inkOn(theme.rampStart);
    case Mark::WaitingNode: // two fills are much faster than an outline
        canvas.pill(box, theme.hotEdge);
        canvas.pill(grown(-1.3), theme.hot);
        return inkOn(theme.hot);
    case Mark::CurrentNode:
        canvas.pill(grown(1.5), theme.text);
        canvas.pill(grown(-1), theme.canvas);
        canvas.pill(grown(-2), theme.rampStart);
        return inkOn(theme.rampStart);
    case Mark::MissedNode: canvas.pill(box, theme.errorSoft, dashedPen(theme.error, 2)); return theme.error;
    case Mark::FaultyNode: canvas.rounded(box, 2, theme.error); return inkOn(theme.error);
    case Mark::UnvisitedNode:
    case Mark::RepeatedNode:
        canvas.pill(grown(-0.5), theme.canvas, QPen(theme.muted, 1, Qt::DashLine));
        return theme.muted;
    case Mark::ReplacedNode:
        canvas.pill(grown(-0.5), theme.hotSoft, QPen(theme.faint, 1));
        canvas.painter().setPen(QPen(theme.error, 1.4));
        canvas.painter().drawLine(QLineF(box.left(), box.bottom() - 2, box.right(), box.top() + 2));
        return theme.muted;
    case Mark::Group: paintGroup(canvas, box, theme.card, theme.faint); break;
    case Mark::WaitingGroup:
        paintGroup(canvas, box, theme.hotSoft, theme.hot);
        canvas.disc(box.topLeft() + QPointF(1.5, 1.5), 4, theme.hotEdge);
        canvas.disc(box.topLeft() + QPointF(1.5, 1.5), 3, theme.hot);
        break;
    case Mark::GoalNode:
        canvas.pill(grown(canvas.face().isForHall() ? 2.6 : 4), Qt::NoBrush, QPen(theme.goal, 2.2));
        break;
    case Mark::SelectedNode:
        canvas.painter().setPen(QPen(theme.accent, 2));
        canvas.painter().setBrush(Qt::NoBrush);
        canvas.painter().drawRoundedRect(grown(4), 3, 3);
        break;
    default: assert(false && "not the mark of a node");
    }
    return theme.text;
}

void paintGoalStripe(const Canvas& canvas, const QRectF& box) {
    const QColor goal = canvas.theme().goal;
    canvas.rounded(box, 5, withAlpha(goal, 0.13), withAlpha(goal, 0.55));
}

QColor unseenPatchColour(const Theme& theme) {
    return mix(theme.tile, theme.faint, 0.3);
}

QPen penOf(Mark mark, const Theme& theme, double boldWidth) {
    switch (mark) {
    case Mark::GoalLine: return {theme.goal, 2, Qt::DashLine, Qt::FlatCap};
    case Mark::VisitedBand: return {theme.rampMiddle, 3 * boldWidth, Qt::SolidLine, Qt::FlatCap};
    case Mark::UnvisitedBand: return {theme.faint, 2, Qt::SolidLine, Qt::FlatCap};
    case Mark::MissedMove: return dashedPen(theme.error, std::max(2.0, boldWidth));
    case Mark::EarlierMove: return {theme.faint, 1, Qt::SolidLine, Qt::FlatCap};
    case Mark::RepeatedMove: return {theme.muted, 1.6, Qt::DashLine, Qt::FlatCap};
    case Mark::NewMove: return {theme.hot, std::max(1.0, 0.7 * boldWidth), Qt::SolidLine, Qt::FlatCap};
    default: assert(mark == Mark::Path);
    }
    return {theme.accent, boldWidth, Qt::SolidLine, Qt::FlatCap};
}

void paintArrowHead(const Canvas& canvas, QPointF base, QPointF tip, const QColor& colour) {
    const QPointF side = 0.4 * QPointF(tip.y() - base.y(), base.x() - tip.x());
    const std::array corners{tip, base + side, base - side};
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(colour);
    canvas.painter().drawConvexPolygon(corners.data(), corners.size());
}

} // namespace decant
