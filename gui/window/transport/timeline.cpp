#include "gui/window/transport/timeline.h"

#include "gui/model/translate.h"
#include "gui/pictures/marks.h"
#include "gui/words/narration.h"

#include <QMouseEvent>

#include <cmath>

namespace decant {
namespace {

constexpr double tallestBar = 22;

/// A step as a layer and the share of that layer's steps that are done.
double positionOf(const Steps& steps, std::int64_t step, int layer) {
    const std::int64_t first = steps.atLayer(layer);
    return layer + static_cast<double>(step - first) /
                       static_cast<double>(std::max<std::int64_t>(1, steps.atLayer(layer + 1) - first));
}

QStringList statusAt(const Trace& trace, int layer, StateId seen) {
    const QString more = moreToCome(trace);
    return {layer == trace.layerCount()
                ? Tr::tr("Finished")
                : Tr::tr("Layer %1 of %2").arg(numberText(layer), numberText(trace.layerCount() - 1) + more),
            Tr::tr("%1 of %2 states").arg(numberText(seen), numberText(trace.size()) + more)};
}

} // namespace

Timeline::Timeline(Playback& playback) : playback_(playback) {
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setMinimumSize(260, 46);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&playback, &Playback::changed, this, [this] {
        setAccessibleDescription(statusLines().join(", "));
        update();
    });
}

QStringList Timeline::statusLines() const {
    const Scene* scene = playback_.visibleSearch();
    return scene != nullptr ? statusAt(scene->trace(), scene->moment.layer, scene->moment.seenCount())
                            : QStringList();
}

QRectF Timeline::track() const {
    const Trace& trace = playback_.scene()->trace();
    const QStringList widest = statusAt(trace, trace.layerCount() - 1, trace.size());
    const double statusWidth =
        std::max({100.0, Typeface::screen().widthOf(widest[0], {.size = 13, .bold = true}),
                  Typeface::screen().widthOf(widest[1], {.size = 12})});
    return {10, height() - 10.0, std::max(40.0, width() - statusWidth - 34), 3};
}

double Timeline::xOf(double layer) const {
    const QRectF line = track();
    return line.left() + line.width() * (layer + 0.5) / (playback_.scene()->trace().layerCount() + 0.5);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Scene* scene = playback_.visibleSearch();
    if (scene == nullptr)
        return;
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    const Trace& trace = scene->trace();
    const QRectF line = track();
    const std::int64_t layers = trace.layerCount();
    const double span = xOf(static_cast<double>(layers) - 0.5) - line.left();
    const int bars = static_cast<int>(std::min(static_cast<double>(layers), span / 3));
    const auto firstLayerOf = [&](int bar) { return static_cast<int>(bar * layers / bars); };
    std::vector<double> widths(bars);
    for (int bar = 0; bar < bars; ++bar) {
        const int first = firstLayerOf(bar);
        const int end = firstLayerOf(bar + 1);
        widths[bar] = static_cast<double>(trace.layerStart(end) - trace.layerStart(first)) / (end - first);
    }
    const double widest = std::max(3.0, std::ranges::max(widths));
    for (int bar = 0; bar < bars; ++bar) {
        QColor colour = firstLayerOf(bar) > scene->moment.layer ? theme.border : theme.hot;
        if (firstLayerOf(bar + 1) <= scene->moment.layer)
            colour = layerColour(theme, trace, firstLayerOf(bar));
        const double barHeight = std::max(2.0, tallestBar * widths[bar] / widest);
        const double pitch = span / bars;
        painter.fillRect(QRectF(line.left() + bar * pitch, line.top() - 3 - barHeight,
                                pitch - std::min(2.0, std::floor(pitch / 5)), barHeight),
                         colour);
    }

    const Canvas canvas(painter, theme);
    const QPointF handle(xOf(positionOf(scene->steps(), scene->step, scene->moment.layer)),
                         line.center().y());
    canvas.rounded(line, 1.5, theme.border);
    canvas.rounded({line.topLeft(), QPointF(handle.x(), line.bottom())}, 1.5, theme.accent);
    canvas.disc(handle, 8, theme.accent);
    canvas.disc(handle, 6, theme.card);
    if (const std::optional<StateId> deciding = scene->solution->decidingState) {
        const double x = xOf(positionOf(scene->steps(), scene->steps().answer(), trace.layerOf(*deciding)));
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
    const double layers = scene->trace().layerCount();
    const double position = std::clamp(
        (event->position().x() - track().left()) / track().width() * (layers + 0.5) - 0.5, 0.0, layers);
    const auto layer = static_cast<int>(position);
    const Steps steps = scene->steps();
    const std::int64_t first = steps.atLayer(layer);
    playback_.goTo(first +
                   std::llround((position - layer) * static_cast<double>(steps.atLayer(layer + 1) - first)));
}

} // namespace decant
