#pragma once

#include "gui/pictures/theme.h"
#include "gui/pictures/typeface.h"

#include <QPainter>

namespace decant {

/// A painter with a theme, and the few shapes that every picture is made of.
class Canvas {
public:
    Canvas(QPainter& painter, const Theme& theme, Typeface face = Typeface::screen());

    QPainter& painter() const { return painter_; }
    const Theme& theme() const { return theme_; }

    Typeface face() const { return face_; }

    /// Unless it may wrap, text that is too wide is set smaller, and then cut short.
    void text(const QRectF& box, const QString& text, TextStyle style, int flags = Qt::AlignCenter) const;

    /// One line that is known to fit, from the middle of its left end. Much faster than text().
    void label(QPointF left, const QString& text, const TextStyle& style) const;

    void pill(const QRectF& box, const QBrush& fill, const QPen& outline = Qt::NoPen) const;
    void disc(QPointF centre, double radius, const QColor& fill) const;
    void ring(QPointF centre, double radius, const QPen& pen) const;
    void rounded(const QRectF& box, double radius, const QColor& fill, const QColor& outline = {}) const;
    /// A panel with the window's colour behind its corners.
    void card(const QRectF& box, const QColor& fill) const;

    static constexpr double chipHeight = 26;

    /// A short label in a pill of the given colour.
    void chip(const QRectF& box, const QString& label, const QColor& outline, const QColor& fill) const;

private:
    void setStyle(const TextStyle& style) const;

    QPainter& painter_;
    const Theme& theme_;
    Typeface face_;
};

} // namespace decant
