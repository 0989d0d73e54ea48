#include "gui/pictures/stamps.h"

#include <QCache>
#include <QPaintEngine>
#include <QThreadStorage>
#include <QtMath>

#include <array>
#include <cmath>

namespace decant {
namespace {

constexpr double tallest = 160;
constexpr int longestUnstretched = 240;

struct KeptStamps {
    QCache<QByteArray, QImage> images{400};
};

/// In device pixels, inside its image.
struct Stamp {
    QRectF box;
    double radius;
    QPen pen;
    QBrush brush;

    QByteArray key() const {
        const std::array<double, 10> numbers{box.x(),
                                             box.y(),
                                             box.width(),
                                             box.height(),
                                             radius,
                                             pen.widthF(),
                                             static_cast<double>(pen.style()),
                                             static_cast<double>(pen.color().rgba()),
                                             static_cast<double>(brush.style()),
                                             static_cast<double>(brush.color().rgba())};
        return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
    }

    QImage image() const {
        // Not thread_local, whose storage MinGW frees before it runs the destructor.
        static QThreadStorage<KeptStamps> perThread;
        QCache<QByteArray, QImage>& images = perThread.localData().images;
        const QByteArray name = key();
        if (const QImage* kept = images[name])
            return *kept;
        QImage image(qCeil(box.right() + box.x()), qCeil(box.bottom() + box.y()),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(box, radius, radius);
        painter.end();
        images.insert(name, new QImage(image));
        return image;
    }
};

double toQuarters(double pixels) {
    return std::round(4 * pixels) / 4;
}

} // namespace

void stampRoundedRect(QPainter& painter, const QRectF& box, double radius) {
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    const QRectF wanted = toDevice.mapRect(box);
    const bool isSolid = painter.pen().style() <= Qt::SolidLine;
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        !painter.testRenderHint(QPainter::Antialiasing) || scale != toDevice.m22() || scale <= 0 ||
        wanted.isEmpty() || wanted.height() > tallest || (!isSolid && wanted.width() > longestUnstretched)) {
        painter.drawRoundedRect(box, radius, radius);
        return;
    }
    QPen pen = painter.pen();
    pen.setWidthF(pen.widthF() * scale);
    const int margin = qCeil(pen.widthF() / 2) + 1;
    const QPoint corner(qFloor(wanted.x()) - margin, qFloor(wanted.y()) - margin);
    // A long shape is a short one with its middle column drawn out.
    const int stretch = wanted.width() > longestUnstretched ? qFloor(wanted.width() - tallest - 4) : 0;
    const QImage image = Stamp{{toQuarters(wanted.x() - corner.x()), toQuarters(wanted.y() - corner.y()),
                                toQuarters(wanted.width() - stretch), toQuarters(wanted.height())},
                               radius * scale,
                               pen,
                               painter.brush()}
                             .image();

    const QTransform world = painter.worldTransform();
    painter.setWorldTransform(toDevice.inverted() * world); // to device pixels
    const int middle = stretch > 0 ? image.width() / 2 : image.width();
    painter.drawImage(corner, image, QRect(0, 0, middle, image.height()));
    if (stretch > 0) {
        for (int y = 0; y < image.height(); ++y)
            painter.fillRect(QRect(corner + QPoint(middle, y), QSize(stretch, 1)),
                             image.pixelColor(middle, y));
        painter.drawImage(corner + QPoint(middle + stretch, 0), image,
                          QRect(middle, 0, image.width() - middle, image.height()));
    }
    painter.setWorldTransform(world);
}

} // namespace decant
