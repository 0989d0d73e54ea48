#include "gui/pictures/jug_painter.h"

#include "gui/model/translate.h"
#include "gui/words/game_words.h"

#include <QPainterPath>

#include <set>

namespace decant {
namespace {

constexpr double labelsHeight = 38;
constexpr double headroom = 12;

QRectF jugColumn(const QRectF& area, const Puzzle& puzzle, int jug) {
    const double width = std::min(area.width() / puzzle.jugCount, widestJugColumn);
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

/// Solid once the water is at it, and dashed until then.
void paintGoalLine(const Canvas& canvas, const QLineF& line, bool isMet) {
    canvas.painter().setPen(QPen(canvas.theme().goal, 2, isMet ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    canvas.painter().drawLine(line);
}

void paintGoalTag(const Canvas& canvas, QPointF centre, double room, const QString& text, bool isMet) {
    const Theme& theme = canvas.theme();
    const TextStyle style{.size = 12, .colour = isMet ? inkOn(theme.goal) : theme.goal, .bold = true};
    const double width = std::min(room, canvas.face().widthOf(text, style) + 12);
    const QRectF box(centre.x() - width / 2, centre.y() - 9, width, 18);
    canvas.pill(box, isMet ? theme.goal : theme.card, QPen(theme.goal, 1));
    canvas.text(box.adjusted(2, 0, -2, 0), text, style);
}

/// Across a jug, at the height of an amount.
QLineF levelOf(const QRectF& area, const Puzzle& puzzle, int jug, std::int64_t amount) {
    const QRectF body = bodyOf(area, puzzle, jug);
    const double y = body.bottom() - body.height() * static_cast<double>(amount) / puzzle.capacity[jug];
    return {body.left() - 5, y, body.right() + 5, y};
}

void paintWantedAmounts(const Canvas& canvas, const QRectF& area, const Task& task, const State& state) {
    const Puzzle& puzzle = task.puzzle;
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        const std::int64_t wanted = task.goal.amountFor(jug);
        if (wanted == Goal::anyAmount || wanted > puzzle.capacity[jug])
            continue;
        const QLineF level = levelOf(area, puzzle, jug, wanted);
        paintGoalLine(canvas, level, state[jug] == wanted);
        paintGoalTag(canvas, level.center() - QPointF(0, 12), jugColumn(area, puzzle, jug).width() - 2,
                     Tr::tr("goal %1").arg(numberText(wanted)), state[jug] == wanted);
    }
}

/// The amounts that the player has had in the last jug, where the answer is a list of them.
void paintCollected(const Canvas& canvas, const QRectF& area, const Scene& scene) {
    const Task& task = scene.task();
    const int jug = task.lastJug();
    std::set<Amount> amounts;
    for (const State& state : scene.game()->trail) {
        if (task.isGoal(state))
            amounts.insert(state[jug]);
    }
    for (const Amount amount : amounts)
        paintGoalLine(canvas, levelOf(area, task.puzzle, jug, amount), true);
    const QLineF brim = levelOf(area, task.puzzle, jug, task.puzzle.capacity[jug]);
    paintGoalTag(canvas, brim.center() - QPointF(0, 12), jugColumn(area, task.puzzle, jug).width() - 2,
                 scoreOf(scene), scene.isGameOver());
}

/// The sum in words, over a bar that is full when all the jugs are.
void paintTotal(const Canvas& canvas, const QRectF& box, const Task& task, const State& state) {
    const Theme& theme = canvas.theme();
    const std::int64_t total = totalOf(state);
    const std::int64_t wanted = task.goal.value;
    const QRectF bar(box.left() + 10, box.top() + 22, box.width() - 20, 10);
    const auto xOf = [&](std::int64_t amount) {
        const std::int64_t most = std::max(wanted, totalOf(task.puzzle.capacity));
        return bar.left() + bar.width() * static_cast<double>(amount) / static_cast<double>(most);
    };
    canvas.rounded(bar, 3, theme.tile, theme.border);
    canvas.rounded({bar.topLeft(), QPointF(xOf(total), bar.bottom())}, 3, theme.water);
    paintGoalLine(canvas, {xOf(wanted), bar.top() - 3, xOf(wanted), bar.bottom() + 3}, true);
    const QString goal = Tr::tr("goal %1").arg(numberText(wanted));
    const double reach =
        std::min(box.width(), canvas.face().widthOf(goal, {.size = 12, .bold = true}) + 14) / 2;
    paintGoalTag(canvas,
                 {std::min(std::max(xOf(wanted), box.left() + reach), box.right() - reach), box.top() + 10},
                 box.width(), goal, total == wanted);
    QStringList terms;
    for (int jug = 0; jug < task.puzzle.jugCount; ++jug)
        terms << numberText(state[jug]);
    canvas.text({box.left(), bar.bottom() + 3, box.width(), 18},
                terms.join(" + ") + " = " + numberText(total), {.bold = true});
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

void paintGameJugs(const Canvas& canvas, const QRectF& area, const Scene& scene, const JugPose& pose) {
    constexpr double totalHeight = 54;
    constexpr double tagRoom = 10; // over the headroom, for a tag on the tallest jug's brim
    const Task& task = scene.task();
    const bool wantsTotal = task.goal.kind == Goal::Kind::Total;
    const QRectF jugs = area.adjusted(0, wantsTotal ? totalHeight : tagRoom, 0, 0);
    paintJugs(canvas, jugs, task.puzzle, pose);
    if (wantsTotal) {
        const QRectF all = jugColumn(area, task.puzzle, 0) | jugColumn(area, task.puzzle, task.lastJug());
        paintTotal(canvas, {all.topLeft(), QSizeF(all.width(), totalHeight)}, task, pose.after);
    } else {
        paintWantedAmounts(canvas, jugs, task, pose.after);
    }
    if (!scene.truth->amounts.empty())
        paintCollected(canvas, jugs, scene);
}

} // namespace decant
