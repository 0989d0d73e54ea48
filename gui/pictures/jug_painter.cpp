#include "gui/pictures/jug_painter.h"

#include "gui/model/translate.h"

#include <QPainterPath>

namespace decant {
namespace {

constexpr double labelsHeight = 38;
constexpr double headroom = 12;

QRectF jugColumn(const QRectF& area, const Puzzle& puzzle, int jug) {
    const double width = std::min(area.width() / puzzle.jugCount, 130.0);
    return {area.center().x() + (jug - puzzle.jugCount / 2.0) * width, area.top(), width, area.height()};
}

QRectF bodyOf(const QRectF& area, const Puzzle& puzzle, int jug) {
    const QRectF column = jugColumn(area, puzzle, jug);
    const double tallest = std::clamp(column.height() - labelsHeight - headroom, 8.0, 240.0);
    const double height = std::max(8.0, tallest * puzzle.capacity[jug] / std::ranges::max(puzzle.capacity));
    const double width = std::min(0.66 * column.width(), std::max(36.0, 0.6 * tallest));
    const double floor = column.center().y() + (tallest + headroom - labelsHeight) / 2;
    return {column.center().x() - width / 2, floor - height, width, height};
}

double surfaceOf(const QRectF& body, const Puzzle& puzzle, const JugPose& pose, int jug) {
    const double amount = pose.before[jug] + (pose.after[jug] - pose.before[jug]) * pose.progress;
    return body.bottom() - body.height() * amount / puzzle.capacity[jug];
}

QPainterPath outlineOf(const QRectF& body, double top) {
    const double corner = std::min(6.0, body.bottom() - top);
    QPainterPath outline({body.left(), top});
    outline.lineTo(body.left(), body.bottom() - corner);
    outline.quadTo(body.bottomLeft(), {body.left() + corner, body.bottom()});
    outline.lineTo(body.right() - corner, body.bottom());
    outline.quadTo(body.bottomRight(), {body.right(), body.bottom() - corner});
    outline.lineTo(body.right(), top);
    return outline;
}

void paintStream(const Canvas& canvas, const QRectF& area, const Puzzle& puzzle, const JugPose& pose,
                 Move move) {
    const int jug = move.isEmpty() ? move.from : move.to;
    const QRectF body = bodyOf(area, puzzle, jug);
    const QPointF surface(body.center().x(), surfaceOf(body, puzzle, pose, jug));
    QPainterPath stream;
    if (move.isFill()) {
        stream.moveTo(surface.x(), body.top() - headroom);
        stream.lineTo(surface);
    } else if (move.isEmpty()) {
        stream.moveTo(body.right(), body.bottom() - 4);
        stream.quadTo(body.bottomRight() + QPointF(9, -4), body.bottomRight() + QPointF(9, 16));
    } else {
        const QRectF source = bodyOf(area, puzzle, move.from);
        const QPointF lip = move.from < move.to ? source.topRight() : source.topLeft();
        const double crest = std::min(lip.y(), body.top()) - 2 * headroom;
        stream.moveTo(lip);
        stream.cubicTo({lip.x(), crest}, {surface.x(), crest}, {surface.x(), body.top()});
        stream.lineTo(surface);
    }
    canvas.painter().strokePath(stream, QPen(canvas.theme().water, 4, Qt::SolidLine, Qt::RoundCap));
}

} // namespace

std::optional<int> jugAt(const QRectF& area, const Puzzle& puzzle, QPointF pixel) {
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        if (jugColumn(area, puzzle, jug).contains(pixel))
            return jug;
    }
    return std::nullopt;
}

void paintJugs(const Canvas& canvas, const QRectF& area, const Puzzle& puzzle, const JugPose& pose) {
    const Theme& theme = canvas.theme();
    QPainter& painter = canvas.painter();
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        const QRectF column = jugColumn(area, puzzle, jug);
        const QRectF body = bodyOf(area, puzzle, jug);
        if (pose.picked == jug)
            canvas.rounded(column.adjusted(1, 0, -1, 0), 8, theme.accentSoft, theme.accent);
        painter.fillPath(outlineOf(body, surfaceOf(body, puzzle, pose, jug)), theme.water);
        const double perUnit = body.height() / puzzle.capacity[jug];
        painter.setPen(QPen(theme.muted, 1));
        for (Amount mark = 1; perUnit >= 6 && mark < puzzle.capacity[jug]; ++mark)
            painter.drawLine(QLineF(0, 0, 7, 0).translated(body.left(), body.bottom() - mark * perUnit));
        painter.strokePath(outlineOf(body, body.top()), QPen(theme.muted, 2, Qt::SolidLine, Qt::RoundCap));

        const QRectF label(column.left() + 1, body.bottom() + 4, column.width() - 2, 17);
        const QString amount = numberText(pose.after[jug]);
        const QString amountOfCapacity = amount + " / " + numberText(puzzle.capacity[jug]);
        const bool bothFit =
            canvas.face().widthOf(numberText(puzzle.capacity[jug]), {.size = 10}) * 2 + 12 <= label.width();
        canvas.text(label, jugLetter(jug), {.bold = true});
        canvas.text(label.translated(0, 16), bothFit ? amountOfCapacity : amount,
                    {.size = 12, .colour = theme.muted});
    }
    if (const std::optional<Move> move = moveBetween(puzzle, pose.before, pose.after);
        move && pose.progress < 1)
        paintStream(canvas, area, puzzle, pose, *move);
}

} // namespace decant
