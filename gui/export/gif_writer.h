#pragma once

#include <QByteArray>
#include <QHash>
#include <QImage>

#include <span>

struct GifFileType;

namespace decant {

/// Makes a looping GIF in memory. Each frame stores only the pixels that differ from the one before.
class GifWriter {
public:
    /// At most 255 colours.
    GifWriter(QSize size, QList<QRgb> palette);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter();

    void addFrame(const QImage& frame, int hundredthsOfASecond);
    QByteArray finish();

private:
    unsigned char indexOf(QRgb colour);
    void indexRow(std::span<const QRgb> now, std::span<const QRgb> before, std::span<unsigned char> indices);
    QRect changedPart(const QImage& frame) const;

    QByteArray bytes_;
    QList<QRgb> palette_;
    QHash<QRgb, unsigned char> nearest_;
    QImage previous_;
    GifFileType* file_ = nullptr;
};

} // namespace decant
