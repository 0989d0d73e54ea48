#include "gui/export/drawing.h"

namespace decant {
namespace {

QRect inkOf(const QImage& image, QRgb paper) {
    QRect ink;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (row[x] != paper)
                ink |= QRect(x, y, 1, 1);
        }
    }
    return ink;
}

} // namespace

Drawing Drawing::scaled(double factor) const {
    return {size * factor, paper, [factor, inner = paint](QPainter& painter) {
                painter.scale(factor, factor);
                inner(painter);
            }};
}

double Drawing::scaleToFit(QSizeF room) const {
    return std::min(room.width() / size.width(), room.height() / size.height());
}

Drawing Drawing::fittedTo(QSizeF room) const {
    return {room, paper, [room, inner = scaled(scaleToFit(room))](QPainter& painter) {
                const QSizeF margin = (room - inner.size) / 2;
                inner.paintAt(painter, {margin.width(), margin.height()});
            }};
}

Drawing Drawing::cropped() const {
    const QRect box = inkOf(image(), paper.rgb()).adjusted(-3, -3, 3, 3);
    return {box.size(), paper,
            [corner = box.topLeft(), whole = *this](QPainter& painter) { whole.paintAt(painter, -corner); }};
}

void Drawing::paintAt(QPainter& painter, QPointF corner) const {
    painter.save();
    painter.translate(corner);
    paint(painter);
    painter.restore();
}

void Drawing::paintOnPaper(QPainter& painter) const {
    painter.fillRect(QRectF({}, size), paper);
    paintAt(painter, {});
}

QImage Drawing::image() const {
    // With an alpha channel Qt smooths text in grey, not in the coloured fringes meant for one screen.
    QImage image(size.toSize(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(paper);
    QPainter painter(&image);
    paintAt(painter, {});
    painter.end();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

} // namespace decant
