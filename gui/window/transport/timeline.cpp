#include "gui/window/transport/timeline.h"

#include "gui/model/translate.h"
#include "gui/pictures/canvas.h"
#include "gui/pictures/state_colour.h"
#include "gui/window/transport/accessible_timeline.h"
#include "gui/window/transport/timeline_scale.h"
#include "gui/words/narration.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace decant {
namespace {

constexpr double barsHeight = 22;

QStringList statusOf(const Scene& scene, bool atWidest) {
    const Trace& trace = scene.trace();
    const Moment& moment = scene.moment;
    if (!scene.shows().future && !atWidest) {
        const QString seen = Tr::tr("%1 seen").arg(numberText(moment.seenCount()));
        if (scene.rival)
            return {Tr::tr("Step %1").arg(numberText(scene.step)), QString()};
        if (moment.kind == Moment::Kind::End)
            return {Tr::tr("Finished"), seen};
        return {scene.goesByLayers() ? Tr::tr("Layer %1").arg(numberText(moment.layer))
                                     : Tr::tr("%1 taken").arg(numberText(moment.cursor.taken)),
                seen};
    }
    const QString more = moreToCome(trace);
    if (scene.rival) {
        const std::int64_t last = scene.steps().last();
        const bool isKnown = scene.steps().reaches(Bookmark::ofEnd());
        return {Tr::tr("Step %1").arg(numberText(atWidest ? last : scene.step)),
                Tr::tr("of %1").arg(numberText(last) + (isKnown ? "" : "+"))};
    }
    const QString states = numberText(trace.size()) + more;
    const QString seen = numberText(atWidest ? trace.size() : moment.seenCount());
    if (!scene.goesByLayers())
        return {Tr::tr("%1 taken").arg(numberText(atWidest ? trace.size() : moment.cursor.taken)),
                Tr::tr("%1 of %2 seen").arg(seen, states)};
    const int lastLayer = trace.layerCount() - 1;
    return {moment.kind == Moment::Kind::End && !atWidest
                ? Tr::tr("Finished")
                : Tr::tr("Layer %1 of %2")
                      .arg(numberText(atWidest ? lastLayer : moment.layer), numberText(lastLayer) + more),
            Tr::tr("%1 of %2 states").arg(seen, states)};
}

/// Column n begins in the middle of its bar, and the end is a little past the last one.
double xOf(double position, const TimelineScale& scale, const QRectF& track) {
    return track.left() + track.width() * (position + 0.5) / (scale.columnCount() + 0.5);
}

void paintBars(const Canvas& canvas, const Scene& scene, const TimelineScale& scale, const QRectF& track,
               double cursor) {
    const Theme& theme = canvas.theme();
    const std::int64_t columns = scale.columnCount();
    const double span = xOf(static_cast<double>(columns) - 0.5, scale, track) - track.left();
    const int bars = static_cast<int>(std::min(static_cast<double>(columns), span / 3));
    const auto firstColumnOf = [&](int bar) { return static_cast<int>(bar * columns / bars); };
    const std::vector<const Scene*> sides = scene.sides();
    const int known = scene.shows().future ? scale.columnCount() : static_cast<int>(cursor) + 1;
    std::vector<double> waiting;
    for (const Scene* side : sides) {
        for (int bar = 0; bar < bars; ++bar) {
            const int first = firstColumnOf(bar);
            const int end = std::min(firstColumnOf(bar + 1), known);
            waiting.push_back(first < end ? scale.waitingIn(*side, first, end) : 0);
        }
    }
    const double most = std::max(3.0, std::ranges::max(waiting));
    const double rowHeight = barsHeight / static_cast<double>(sides.size());
    const double pitch = span / bars;
    for (int n = 0; n < std::ssize(waiting); ++n) {
        const int bar = n % bars;
        const int row = n / bars;
        if (waiting[n] == 0)
            continue;
        QColor colour = firstColumnOf(bar) > cursor ? theme.border : theme.hot;
        if (firstColumnOf(bar + 1) <= cursor)
            colour = takenColour(theme, *sides[row], scale.firstTakenIn(*sides[row], firstColumnOf(bar)));
        const double height = std::max(2.0, (rowHeight - 1) * waiting[n] / most);
        const double bottom = track.top() - 3 - barsHeight + (row + 1) * rowHeight;
        canvas.painter().fillRect(QRectF(track.left() + bar * pitch, bottom - height,
                                         pitch - std::min(2.0, std::floor(pitch / 5)), height),
                                  colour);
    }
}

} // namespace

Timeline::Timeline(Playback& playback) : playback_(playback) {
    QAccessible::registerAccessibleInterface(new AccessibleTimeline(this, playback));
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setToolTip(Tr::tr("The higher a bar, the more states wait. A triangle marks the answer."));
    setMinimumSize(260, 46);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus); // a screen reader follows the value only of what has the focus
    connect(&playback, &Playback::changed, this, &Timeline::follow);
}

void Timeline::follow() {
    update();
    setAccessibleDescription(statusLines().join(", "));
    const Scene* scene = playback_.visibleSearch();
    if (scene != nullptr && std::exchange(announcedStep_, scene->step) != scene->step) {
        QAccessibleValueChangeEvent event(this, announcedStep_);
        QAccessible::updateAccessibility(&event);
    }
}

QStringList Timeline::statusLines() const {
    const Scene* scene = playback_.visibleSearch();
    return scene != nullptr ? statusOf(*scene, false) : QStringList();
}

QRectF Timeline::track() const {
    const QStringList widest = statusOf(*playback_.scene(), true);
    const double statusWidth =
        std::max({100.0, Typeface::screen().widthOf(widest[0], {.size = 13, .bold = true}),
                  Typeface::screen().widthOf(widest[1], {.size = 12})});
    return {10, height() - 10.0, std::max(40.0, width() - statusWidth - 34), 3};
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Scene* scene = playback_.visibleSearch();
    if (scene == nullptr)
        return;
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    const Canvas canvas(painter, theme);
    const TimelineScale scale(*scene);
    const QRectF line = track();
    const double cursor = scale.positionOf(scene->step);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintBars(canvas, *scene, scale, line, cursor);
    painter.setRenderHint(QPainter::Antialiasing);

    const QPointF handle(xOf(cursor, scale, line), line.center().y());
    canvas.rounded(line, 1.5, theme.border);
    canvas.rounded({line.topLeft(), QPointF(handle.x(), line.bottom())}, 1.5, theme.accent);
    canvas.disc(handle, 8, theme.accent);
    canvas.disc(handle, hasFocus() ? 3 : 6, theme.card);
    for (const Scene* side : scene->sides()) {
        const bool returnsEarly = scene->task().question->returnsEarly();
        const bool hasOwnStep = returnsEarly || scene->steps().answer() < scene->steps().last();
        if (!side->solution->decidingState || !hasOwnStep || !side->shows().answer)
            continue;
        const double x = xOf(scale.positionOf(Steps(*side->solution, scene->stepSize).answer()), scale, line);
        const std::array corners{QPointF(x - 5, 1), QPointF(x + 5, 1), QPointF(x, 9)};
        painter.setBrush(theme.goal);
        painter.drawConvexPolygon(corners.data(), corners.size());
    }

    const QRectF status(line.right() + 20, 5, width() - line.right() - 20, 19);
    const QStringList lines = statusLines();
    canvas.text(status, lines[0], {.size = 13, .bold = true}, Qt::AlignLeft | Qt::AlignVCenter);
    canvas.text(status.translated(0, 18), lines[1], {.size = 12, .colour = theme.muted},
                Qt::AlignLeft | Qt::AlignVCenter);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (playback_.visibleSearch() != nullptr && event->position().x() < track().right() + 16)
        mouseMoveEvent(event);
    else
        event->ignore();
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const Scene* scene = playback_.visibleSearch();
    if (scene == nullptr || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const TimelineScale scale(*scene);
    const double columns = scale.columnCount();
    const double position =
        (event->position().x() - track().left()) / track().width() * (columns + 0.5) - 0.5;
    playback_.goTo(scale.stepAt(std::clamp(position, 0.0, columns)));
}

} // namespace decant
