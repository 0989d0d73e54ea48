#pragma once

#include "gui/pictures/canvas.h"

namespace decant {

constexpr double slideLineHeight = 15;
constexpr TextStyle slidePlain{.size = Typeface::hallSize};
constexpr TextStyle slideBold{.size = Typeface::hallSize, .bold = true};

/// Breaks at spaces, but never inside a state or a pour.
QStringList wrapped(Typeface face, const QString& text, const TextStyle& style, double width);

/// From the box's top. Where it is too long, the last sentences are left out. Returns the height that it
/// took.
double paintParagraph(const Canvas& canvas, const QRectF& box, QString text,
                      const TextStyle& style = slidePlain);

/// One line, from the box's top left.
void paintLine(const Canvas& canvas, const QRectF& box, const QString& text,
               const TextStyle& style = slidePlain);

// Each of these cuts a strip off a box, and returns the strip.
QRectF takeTop(QRectF& box, double height);
QRectF takeBottom(QRectF& box, double height);
QRectF takeLeft(QRectF& box, double width);
QRectF takeRight(QRectF& box, double width);

} // namespace decant
