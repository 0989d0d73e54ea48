#include "gui/export/page.h"

#include "gui/pictures/figure.h"

namespace decant {

void paintPage(QPainter& painter, const Scene& scene, const Theme& theme, QSize size, Typeface face) {
    painter.fillRect(QRect({}, size), theme.canvas);
    Figure(scene, size, {.face = face}).paint(Canvas(painter, theme, face));
}

QImage imageOf(const Scene& scene, const Theme& theme, QSize size, int scale) {
    // With an alpha channel Qt smooths text in grey, not in the coloured fringes meant for one screen.
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(theme.canvas);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPage(painter, scene, theme, size, Typeface::screen());
    painter.end();
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

QImage pictureOf(const Scene& scene, const Theme& theme) {
    return imageOf(scene, theme, pictureSize, 2);
}

} // namespace decant
