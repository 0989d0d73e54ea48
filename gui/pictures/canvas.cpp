#include "gui/pictures/canvas.h"

#include "gui/pictures/stamps.h"

#include <cmath>

namespace decant {
namespace {

double mostWidthOf(const QString& text, const TextStyle& style) {
    const auto digits = std::ranges::count_if(text, [](QChar letter) { return letter.isDigit(); });
    return style.size * (static_cast<double>(text.size()) - 0.36 * static_cast<double>(digits));
}

} // namespace

Canvas::Canvas(QPainter& painter, const Theme& theme, Typeface face)
    : painter_(painter), theme_(theme), face_(face) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::text(const QRectF& box, const QString& text, TextStyle style, int flags) const {
    const int smallest = face_.sizeFor(10);
    style.size = face_.sizeFor(style.size);
    QString shown = text;
    // Most labels are far too short to need measuring.
    if ((flags & Qt::TextWordWrap) == 0 && mostWidthOf(text, style) > box.width()) {
        if (const double width = face_.widthOf(text, style); width > box.width()) {
            style.size =
                std::max(std::min(smallest, style.size), static_cast<int>(style.size * box.width() / width));
            shown = QFontMetricsF(face_.fontOf(style)).elidedText(text, Qt::ElideRight, box.width() + 2);
        }
    }
    setStyle(style);
    painter_.drawText(box, flags | Qt::TextDontClip, shown);
}

void Canvas::label(QPointF left, const QString& text, const TextStyle& style) const {
    setStyle(style);
    painter_.drawText(QPointF(left.x(), std::round(left.y() + 0.34 * face_.sizeFor(style.size))), text);
}

void Canvas::setStyle(const TextStyle& style) const {
    if (const QFont font = face_.fontOf(style);
        font != painter_.font()) // a new font has to find its engine again
        painter_.setFont(font);
    painter_.setPen(style.colour.isValid() ? style.colour : theme_.text);
}

void Canvas::pill(const QRectF& box, const QBrush& fill, const QPen& outline) const {
    const double radius = box.height() / 2;
    painter_.setPen(outline);
    painter_.setBrush(fill);
    stampRoundedRect(painter_, box, radius);
}

void Canvas::disc(QPointF centre, double radius, const QColor& fill) const {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(fill);
    painter_.drawEllipse(centre, radius, radius);
}

void Canvas::ring(QPointF centre, double radius, const QPen& pen) const {
    painter_.setPen(pen);
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(centre, radius, radius);
}

void Canvas::rounded(const QRectF& box, double radius, const QColor& fill, const QColor& outline) const {
    painter_.setPen(outline.isValid() ? QPen(outline, 1) : QPen(Qt::NoPen));
    painter_.setBrush(fill);
    const double inset = outline.isValid() ? 0.5 : 0;
    stampRoundedRect(painter_, box.adjusted(inset, inset, -inset, -inset), radius);
}

void Canvas::card(const QRectF& box, const QColor& fill) const {
    // One large antialiased shape is slow, so only the corners are drawn as such.
    constexpr double corner = 8;
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.fillRect(box, fill);
    for (const double y : {box.top(), box.bottom() - 1})
        painter_.fillRect(QRectF(box.left(), y, box.width(), 1), theme_.border);
    for (const double x : {box.left(), box.right() - 1})
        painter_.fillRect(QRectF(x, box.top(), 1, box.height()), theme_.border);
    painter_.setRenderHint(QPainter::Antialiasing);
    for (const int right : {0, 1}) {
        for (const int bottom : {0, 1}) {
            const QRectF patch(box.left() + right * (box.width() - corner),
                               box.top() + bottom * (box.height() - corner), corner, corner);
            painter_.setClipRect(patch);
            painter_.fillRect(patch, theme_.window);
            rounded({patch.x() - 2 * corner * right, patch.y() - 2 * corner * bottom, 3 * corner, 3 * corner},
                    corner - 1, fill, theme_.border);
        }
    }
    painter_.restore();
}

void Canvas::chip(const QRectF& box, const QString& label, const QColor& outline, const QColor& fill) const {
    rounded(box, box.height() / 2, fill, outline);
    text(box.adjusted(4, 0, -4, 0), label, {.size = 13});
}

} // namespace decant
