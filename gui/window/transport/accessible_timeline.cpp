#include "gui/window/transport/accessible_timeline.h"

namespace decant {

QString AccessibleTimeline::text(QAccessible::Text kind) const {
    return QAccessibleWidget::text(kind == QAccessible::Value ? QAccessible::Description : kind);
}

void* AccessibleTimeline::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

QVariant AccessibleTimeline::currentValue() const {
    const Scene* scene = playback_.visibleSearch();
    return qint64{scene != nullptr ? scene->step : 0};
}

void AccessibleTimeline::setCurrentValue(const QVariant& value) {
    playback_.goTo(std::min(value.toLongLong(), maximumValue().toLongLong()));
}

QVariant AccessibleTimeline::maximumValue() const {
    if (!playback_.canStep())
        return currentValue();
    const Scene& scene = *playback_.scene();
    const std::int64_t last = scene.steps().last();
    return qint64{scene.shows().future ? last : std::min(last, scene.step + 1)};
}

} // namespace decant
