#pragma once

#include "gui/window/parts/appearance.h"

#include <QProxyStyle>

namespace decant {

/// Fusion with the theme's colours and no gradients, so that standard widgets need no style sheets.
class FlatStyle : public QProxyStyle {
public:
    // Palette roles that labels borrow.
    static constexpr QPalette::ColorRole mutedRole = QPalette::PlaceholderText;
    static constexpr QPalette::ColorRole accentRole = QPalette::Link;
    static constexpr QPalette::ColorRole errorRole = QPalette::BrightText;
    static constexpr QPalette::ColorRole goodRole = QPalette::LinkVisited;

    explicit FlatStyle(ThemeChoice choice);

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    /// Qt passes the system's palette through here at the start and whenever it changes.
    void polish(QPalette& palette) override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;

private:
    ThemeChoice choice_;
};

} // namespace decant
