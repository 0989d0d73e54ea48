#include "gui/model/translate.h"
#include "gui/pictures/grid/grid_painter.h"
#include "gui/pictures/state_colour.h"
#include "gui/words/narration.h"

#include <QHash>
#include <QStaticText>

#include <cmath>

namespace decant {
namespace {

/// Writes numbers in cells. Many cells share a number, and laying one out costs more than drawing it.
class Numerals {
public:
    Numerals(const Canvas& canvas, double radius, std::int64_t largest, bool bold = true) : canvas_(canvas) {
        const auto digits = static_cast<double>(QString::number(largest).size());
        size_ =
            static_cast<int>(std::min({radius * (radius < 14 ? 1.25 : 0.85), 2.7 * radius / digits, 22.0}));
        font_ = canvas.face().fontOf({.size = std::max(size_, 1), .bold = bold});
    }

    bool areLegible() const { return size_ >= (canvas_.face().isForHall() ? 11 : 9); }

    void write(QPointF centre, std::int64_t number, const QColor& ink, const QString& pattern = "%1") {
        if (!areLegible())
            return;
        QStaticText& text = texts_[number];
        if (text.text().isEmpty()) {
            text.setTextFormat(Qt::PlainText);
            text.setText(pattern.arg(number));
            text.prepare({}, font_);
        }
        if (canvas_.painter().font() != font_) // a new font has to find its engine again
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

/// Writes on discs. A number alone looks like an amount of water, so where there is room a disc has its state
/// and, under that, the number; with more room, a word says what the number counts.
class DiscLabels {
public:
    DiscLabels(const GridFrame& frame, double radius, std::int64_t largest, const QString& pattern)
        : frame_(frame), numerals_(frame.canvas, radius, largest),
          stateSize_(std::clamp(static_cast<int>(0.5 * radius), smallestType, 18)) {
        if (frame.detail != Detail::Discs || !frame.scene.projection->isFlat())
            return;
        const auto fits = [&](const QString& text, const TextStyle& style) {
            return radius > lineReach &&
                   std::hypot(frame.canvas.face().widthOf(text, style) / 2, lineReach) <= radius - 1;
        };
        const State& widest = frame.scene.puzzle().capacity;
        isTerse_ = !fits(nameOf(widest), {.size = smallestType, .bold = true});
        while (stateSize_ >= smallestType && !fits(nameOf(widest), {.size = stateSize_, .bold = true}))
            --stateSize_;
        for (const QString& each : {QString("%1"), pattern}) {
            if (stateSize_ >= smallestType && fits(each.arg(largest), {.size = smallestType}))
                pattern_ = each;
        }
    }

    void write(QPointF centre, const State& state, std::int64_t number, const QColor& ink) {
        if (pattern_.isEmpty()) {
            numerals_.write(centre, number, ink);
            return;
        }
        const QRectF line(centre - QPointF(100, 10), QSizeF(200, 20));
        frame_.canvas.text(line.translated(0, -7), nameOf(state), {stateSize_, ink, true});
        frame_.canvas.text(line.translated(0, 1 + stateSize_ / 2.0), pattern_.arg(number),
                           {smallestType, ink});
    }

private:
    static constexpr int smallestType = 12;
    static constexpr double lineReach = 11; ///< From the disc's centre to the far side of a line's letters.

    QString nameOf(const State& state) const {
        const QString name = stateName(state, frame_.scene.puzzle());
        return isTerse_ ? name.mid(1).chopped(1).remove(u' ') : name;
    }

    const GridFrame& frame_;
    Numerals numerals_;
    int stateSize_;
    bool isTerse_ = false; ///< "3,2,3" for (3, 2, 3)
    QString pattern_;      ///< Of the second line; empty where there is room for the number alone.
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
    const Canvas& canvas = frame.canvas;
    const Theme& theme = canvas.theme();
    const bool asDiscs = frame.detail == Detail::Discs;
    const double radius = frame.view.radius();

    if (!frame.numbersStates())
        return;

    const Trace& trace = scene.trace();
    const auto numberOn = [&](WayId way) {
        return weighsWater(trace.strategy()) ? trace.waterOf(way) : trace.way(way).layer;
    };
    const std::vector<std::pair<StateId, Cell>> states = visibleStates(frame);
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
