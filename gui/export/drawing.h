#pragma once

#include <QImage>
#include <QPainter>

#include <functional>

namespace decant {

/// Something with a size of its own, which can be painted on any device.
struct Drawing {
    QSizeF size;
    QColor paper; ///< Opaque.
    /// Paints no background. It owns all that it needs.
    std::function<void(QPainter&)> paint;

    Drawing scaled(double factor) const;
    /// The factor at which it just fits.
    double scaleToFit(QSizeF room) const;
    /// As large as fits, in the middle of exactly that size.
    Drawing fittedTo(QSizeF room) const;
    /// To what it paints, and a thin margin.
    Drawing cropped() const;

    void paintAt(QPainter& painter, QPointF corner) const;
    void paintOnPaper(QPainter& painter) const;
    QImage image() const;
};

} // namespace decant
