#include "gui/paint/grid_painter.h"

#include "gui/playback/narration.h"
#include "gui/playback/words.h"

#include <QHash>
#include <QStaticText>

namespace decant {
namespace {

/// Writes numbers in cells. Many cells share a number, and laying one out costs more than drawing it.
class Numerals {
public:
    Numerals(const Canvas& canvas, double radius, std::int64_t largest, bool bold = true) : canvas_(canvas) {
        const auto digits = static_cast<double>(QString::number(largest).size());
        size_ =
            static_cast<int>(std::min({radius * (radius < 14 ? 1.15 : 0.85), 2.7 * radius / digits, 22.0}));
        font_ = Canvas::fontOf({.size = std::max(size_, 1), .bold = bold});
    }

    bool areLegible() const { return size_ >= 9; }

    void write(QPointF centre, std::int64_t number, const QColor& ink, const QString& prefix = {}) {
        if (!areLegible())
            return;
        QStaticText& text = texts_[number];
        if (text.text().isEmpty()) {
            text.setTextFormat(Qt::PlainText);
            text.setText(prefix + QString::number(number));
            text.prepare({}, font_);
        }
        canvas_.painter().setFont(font_);
        canvas_.painter().setPen(ink);
        canvas_.painter().drawStaticText(centre - QPointF(text.size().width(), text.size().height()) / 2,
                                         text);
    }

private:
    const Canvas& canvas_;
    int size_;
    QFont font_;
    QHash<std::int64_t, QStaticText> texts_;
};

std::vector<std::pair<StateId, Cell>> visibleStates(const GridFrame& frame) {
    std::vector<std::pair<StateId, Cell>> states;
    frame.scene.projection->forEachIn(frame.view.visible(),
                                      [&](Cell cell, StateId id) { states.emplace_back(id, cell); });
    const auto byId = [](const auto& a, const auto& b) { return a.first < b.first; };
    std::sort(states.begin(), states.end(), byId);
    states.erase(std::unique(states.begin(), states.end()), states.end());
    return states;
}

void paintTrail(const GridFrame& frame) {
    const std::vector<State>& trail = frame.scene.trail;
    const Theme& theme = frame.canvas.theme();
    Numerals numerals(frame.canvas, frame.markRadius(), std::ssize(trail) - 1);
    for (auto move = std::max<std::int64_t>(0, std::ssize(trail) - 150); move < std::ssize(trail); ++move) {
        const QPointF centre = frame.pixelOf(trail[move]);
        if (!frame.shows(centre))
            continue;
        const bool isHere = move + 1 == std::ssize(trail);
        if (isHere)
            paintQueuedDisc(frame.canvas, centre, frame.markRadius());
        else
            frame.canvas.disc(centre, frame.markRadius(), theme.rampStart);
        numerals.write(centre, move, inkOn(isHere ? theme.hot : theme.rampStart));
    }
}

/// Puts labels beside states, towards the middle of the view, and never over each other.
class Tags {
public:
    explicit Tags(const GridFrame& frame) : frame_(frame) {}

    void add(QPointF centre, const QString& label, const QColor& outline, const QColor& fill) {
        const QRectF& area = frame_.view.area();
        if (!area.contains(centre))
            return;
        const double width = std::min(Canvas::chipWidth(label), area.width());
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
    if (moment.queueLength() > mostMarked)
        return;
    const bool isDense = frame.detail == Detail::Bands || frame.view.pitch() < 12;
    for (StateId id = moment.taken; id < moment.seen; ++id) {
        const QPointF centre = frame.pixelOf(id);
        if (frame.shows(centre) && isDense)
            paintQueuedDisc(frame.canvas, centre, frame.markRadius());
        else if (frame.shows(centre) && scene.projection->firstIn(scene.cellOf(id)) < moment.taken)
            frame.canvas.ring(centre, frame.view.radius(), QPen(frame.canvas.theme().hot, 3));
    }
    const bool named = frame.detail == Detail::Bands && !moment.current && moment.queueLength() <= 4;
    for (StateId id = moment.taken; named && id < moment.seen; ++id) {
        tags.add(frame.pixelOf(id), stateName(scene.trace().state(id), scene.puzzle()),
                 frame.canvas.theme().hot, frame.canvas.theme().hotSoft);
    }
}

} // namespace

void paintQueuedDisc(const Canvas& canvas, QPointF centre, double radius) {
    // The outline tells the queue from the layers without colour.
    canvas.disc(centre, radius + 0.5, canvas.theme().hotEdge);
    canvas.disc(centre, radius - std::min(1.5, radius / 6), canvas.theme().hot);
}

void paintUnseenDisc(const Canvas& canvas, QPointF centre, double radius) {
    QPen pen(canvas.theme().faint, 1);
    if (radius >= 6)
        pen.setDashPattern({3, 3});
    canvas.ring(centre, radius, pen);
}

void paintStates(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    if (scene.isGame()) {
        paintTrail(frame);
        return;
    }
    const Canvas& canvas = frame.canvas;
    const Theme& theme = canvas.theme();
    const bool asDiscs = frame.detail == Detail::Discs;
    const double radius = frame.view.radius();
    constexpr double mostNumberedTiles = 900;
    if (!asDiscs && (frame.detail == Detail::Bands || frame.view.pitch() < 17 ||
                     frame.view.cellsInView() > mostNumberedTiles))
        return;

    Numerals layers(canvas, asDiscs ? radius : 0.5 * frame.view.pitch(), scene.trace().layerCount() - 1);
    Numerals counts(canvas, 9, 1, false);
    const bool showsCounts = asDiscs && !scene.projection->isFlat() && frame.view.pitch() >= 44;
    for (const auto& [id, cell] : visibleStates(frame)) {
        const QPointF centre = frame.view.toPixel(cell);
        if (id >= scene.moment.seen) {
            if (asDiscs)
                paintUnseenDisc(canvas, centre, 0.8 * radius);
            continue;
        }
        const int layer = scene.trace().layerOf(id);
        const bool isQueued = id >= scene.moment.taken;
        const QColor fill = isQueued ? theme.hot : layerColour(theme, scene.trace(), layer);
        if (asDiscs && isQueued)
            paintQueuedDisc(canvas, centre, radius);
        else if (asDiscs)
            canvas.disc(centre, radius, fill);
        layers.write(centre, layer, inkOn(fill));
        if (const StateId count = showsCounts ? scene.projection->countIn(cell) : 1; count > 1)
            counts.write(centre + QPointF(0.75 * radius, radius + 4), count, theme.muted, "×");
    }
}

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
    if (scene.isGame())
        return;
    // No one state is the answer to "every amount".
    const bool ringsAnswer = scene.solution->answerState && scene.task().question != Question::EveryAmount;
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
