#include "gui/pictures/grid/grid_painter.h"
#include "gui/pictures/state_colour.h"
#include "gui/words/narration.h"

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
    Numerals numerals(frame.canvas, frame.view.markRadius(), std::ssize(trail) - 1);
    for (auto move = std::ssize(trail) - std::ssize(frame.shownTrail()); move < std::ssize(trail); ++move) {
        const QPointF centre = frame.pixelOf(trail[move]);
        if (!frame.view.shows(centre))
            continue;
        const bool isHere = move + 1 == std::ssize(trail);
        paintMark(frame.canvas, isHere ? Mark::Queued : Mark::Visited, centre, frame.view.markRadius());
        numerals.write(centre, move, inkOn(isHere ? theme.hot : theme.rampStart));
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
    std::int64_t largest = trace.layerCount() - 1;
    for (std::size_t n = 0; n < states.size() && weighsWater(trace.strategy()); ++n)
        largest = std::max(largest, numberOn(trace.wayTo(states[n].first, 0)));
    Numerals numbers(canvas, asDiscs ? radius : 0.5 * frame.view.pitch(), largest);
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
        numbers.write(centre, numberOn(scene.moment.wayTo(id)), inkOn(fill));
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
