#pragma once

#include <QPainter>

namespace decant {

/// As QPainter::drawRoundedRect with the painter's pen and brush. A frame has hundreds of such shapes, nearly
/// all alike, and smoothing one costs many times more than copying it. So on a screen or an image each is
/// drawn once, to a quarter of a pixel, and kept.
void stampRoundedRect(QPainter& painter, const QRectF& box, double radius);

} // namespace decant
