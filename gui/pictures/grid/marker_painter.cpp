#include "gui/pictures/grid/grid_painter.h"

#include "gui/model/translate.h"
#include "gui/words/narration.h"

namespace decant {
namespace {

/// Puts labels beside states, towards the middle of the view, and never over each other.
class Tags {
public:
    explicit Tags(const GridFrame& frame) : frame_(frame) {}

    void add(QPointF centre, const QString& label, const QColor& outline, const QColor& fill) {
        const QRectF& area = frame_.view.area();
        if (!area.contains(centre))
            return;
        const double width = std::min(frame_.canvas.face().chipWidth(label), area.width());
        const QRectF board = frame_.view.board() & area; // left of it are the axis labels
        const double inwards = centre.y() < area.center().y() ? 1 : -1;
        QRectF box(0, 0, width, Canvas::chipHeight);
        box.moveCenter({std::max(board.left() + width / 2, std::min(centre.x(), board.right() - width / 2)),
                        centre.y() + inwards * (frame_.markRadius() + 8 + Canvas::chipHeight / 2)});
        while (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); }))
            box.translate(0, inwards * (Canvas::chipHeight + 3));
        taken_.push_back(box);
        frame_.canvas.chip(box, label, outline, fill);
    }

private:
    const GridFrame& frame_;
    std::vector<QRectF> taken_;
};

/// The queue's states where the cells alone do not show them: too small, or behind an earlier state.
void paintQueue(const GridFrame& frame, Tags& tags) {
    constexpr StateId mostMarked = 60;
    const Scene& scene = frame.scene;
    const Moment& moment = scene.moment;
    if (moment.frontier().size() > mostMarked)
        return;
    const bool isDense = frame.detail == Detail::Bands || frame.view.pitch() < 12;
    for (StateId id = moment.frontier().first; id < moment.seenCount(); ++id) {
        const QPointF centre = frame.pixelOf(id);
        if (frame.shows(centre) && isDense)
            paintQueuedDisc(frame.canvas, centre, frame.markRadius());
        else if (frame.shows(centre) && scene.projection->firstIn(scene.cellOf(id)) < moment.frontier().first)
            frame.canvas.ring(centre, frame.view.radius(), QPen(frame.canvas.theme().hot, 3));
    }
    const bool named = frame.detail == Detail::Bands && !moment.current && moment.frontier().size() <= 4;
    for (StateId id = moment.frontier().first; named && id < moment.seenCount(); ++id) {
        tags.add(frame.pixelOf(id), stateName(scene.trace().state(id), scene.puzzle()),
                 frame.canvas.theme().hot, frame.canvas.theme().hotSoft);
    }
}

} // namespace

void paintMarkers(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    const Theme& theme = frame.canvas.theme();
    const double radius = frame.markRadius() + std::clamp(frame.markRadius() / 4, 3.0, 6.0);
    const auto encircle = [&](const State& state, const QColor& colour, double extra) {
        if (frame.shows(frame.pixelOf(state)))
            frame.canvas.ring(frame.pixelOf(state), radius + extra, QPen(colour, 2.6));
    };
    if (scene.task().goal.isOneState() &&
        scene.projection->bounds().contains(scene.projection->cellOf(scene.task().goal.amounts)))
        encircle(scene.task().goal.amounts, theme.goal, 0);
    if (!scene.shows().search)
        return;
    // No one state is the answer to "every amount".
    const bool ringsAnswer =
        scene.solution->answerState && !scene.task().question->nameOfAnswerState(*scene.solution).empty();
    if (ringsAnswer && !scene.task().goal.isOneState())
        encircle(scene.trace().state(*scene.solution->answerState), theme.goal, 0);

    const auto frameCell = [&](StateId id, const QPen& pen, double corner) {
        const QPointF centre = frame.pixelOf(id);
        frame.canvas.painter().setPen(pen);
        frame.canvas.painter().setBrush(Qt::NoBrush);
        if (frame.shows(centre))
            frame.canvas.painter().drawRoundedRect(
                QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), corner, corner);
    };
    if (scene.selection() && !(ringsAnswer && scene.selection() == scene.solution->answerState))
        frameCell(*scene.selection(), QPen(theme.accent, 2.6), 6);
    if (scene.moment.current)
        frameCell(*scene.moment.current, QPen(theme.text, 2, Qt::DotLine), 3);

    Tags tags(frame);
    paintQueue(frame, tags);
    if (scene.stepSize == StepSize::ByMove && !scene.moment.attempts.empty()) {
        const Attempt& attempt = scene.moment.attempts.front();
        const bool isNew = attempt.result == Attempt::Result::New;
        tags.add(frame.pixelOf(attempt.next), say(moveName(attempt.move)) + ": " + resultName(attempt.result),
                 isNew ? theme.hot : theme.muted, isNew ? theme.hotSoft : theme.card);
    }
}

} // namespace decant
