#pragma once

#include "gui/model/playback.h"

#include <QAccessibleWidget>

namespace decant {

/// The timeline as a screen reader sees it: a slider whose value is the step, and in words the timeline's
/// description.
class AccessibleTimeline : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    AccessibleTimeline(QWidget* timeline, Playback& playback)
        : QAccessibleWidget(timeline, QAccessible::Slider), playback_(playback) {}

    QString text(QAccessible::Text kind) const override;
    void* interface_cast(QAccessible::InterfaceType type) override;

    QVariant currentValue() const override;
    void setCurrentValue(const QVariant& value) override;
    QVariant minimumValue() const override { return 0; }
    /// With the future hidden it is only the next step, because the last would tell how long the search is.
    QVariant maximumValue() const override;
    QVariant minimumStepSize() const override { return 1; }

private:
    Playback& playback_;
};

} // namespace decant
