#include "gui/export/gif_writer.h"

#include <gif_lib.h>

#include <array>
#include <cstring>
#include <utility>

namespace decant {
namespace {

constexpr int unchanged = 255; ///< The transparent index.

/// The file is in memory, so giflib can fail for no other reason.
void check(bool succeeded) {
    if (!succeeded)
        throw std::bad_alloc();
}

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

} // namespace

GifWriter::GifWriter(QSize size, QList<QRgb> palette)
    : palette_(std::move(palette)), previous_(size, QImage::Format_RGB32),
      file_(EGifOpen(&bytes_, appendBytes, nullptr)) {
    check(file_ != nullptr);
    std::ranges::fill(std::span(previous_.bits(), previous_.sizeInBytes()), 0); // unlike any opaque pixel
    std::array<GifColorType, 256> colours{};
    for (qsizetype n = 0; n < palette_.size(); ++n) {
        colours[n] = {static_cast<GifByteType>(qRed(palette_[n])),
                      static_cast<GifByteType>(qGreen(palette_[n])),
                      static_cast<GifByteType>(qBlue(palette_[n]))};
    }
    const ColorMapObject map{colours.size(), 8, false, colours.data()};
    EGifSetGifVersion(file_, true);
    check(EGifPutScreenDesc(file_, size.width(), size.height(), 8, 0, &map) == GIF_OK);
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file_, loopForever.size(), loopForever.data());
    EGifPutExtensionTrailer(file_);
}

GifWriter::~GifWriter() {
    if (file_ != nullptr)
        EGifCloseFile(file_, nullptr);
}

unsigned char GifWriter::indexOf(QRgb colour) {
    if (const auto known = nearest_.constFind(colour); known != nearest_.constEnd())
        return *known;
    const auto distance = [&](QRgb other) {
        return std::abs(qRed(colour) - qRed(other)) + 2 * std::abs(qGreen(colour) - qGreen(other)) +
               std::abs(qBlue(colour) - qBlue(other));
    };
    const auto index = std::ranges::min_element(std::as_const(palette_), {}, distance) - palette_.cbegin();
    return nearest_[colour] = static_cast<unsigned char>(index);
}

QRect GifWriter::changedPart(const QImage& frame) const {
    QRect changed;
    for (int y = 0; y < frame.height(); ++y) {
        if (!std::ranges::equal(rowOf(frame, y), rowOf(previous_, y)))
            changed |= QRect(0, y, frame.width(), 1);
    }
    return changed.isNull() ? QRect(0, 0, 1, 1) : changed;
}

void GifWriter::indexRow(std::span<const QRgb> now, std::span<const QRgb> before,
                         std::span<unsigned char> indices) {
    constexpr std::size_t run = 32; // most of a row is as it was, and comparing runs is much faster
    std::ranges::fill(indices, static_cast<unsigned char>(unchanged));
    for (std::size_t first = 0; first < now.size(); first += run) {
        const std::size_t end = std::min(first + run, now.size());
        if (std::memcmp(&now[first], &before[first], (end - first) * sizeof(QRgb)) == 0)
            continue;
        for (std::size_t x = first; x < end; ++x) {
            if (now[x] == before[x])
                continue;
            const bool repeats = x > 0 && now[x] == now[x - 1] && indices[x - 1] != unchanged;
            indices[x] = repeats ? indices[x - 1] : indexOf(now[x]);
        }
    }
}

void GifWriter::addFrame(const QImage& frame, int hundredthsOfASecond) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredthsOfASecond, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());

    const QRect part = changedPart(frame);
    check(EGifPutImageDesc(file_, 0, part.top(), part.width(), part.height(), false, nullptr) == GIF_OK);
    std::vector<GifPixelType> indices(part.width());
    for (int y = part.top(); y <= part.bottom(); ++y) {
        indexRow(rowOf(frame, y), rowOf(previous_, y), indices);
        check(EGifPutLine(file_, indices.data(), part.width()) == GIF_OK);
    }
    previous_ = frame;
}

QByteArray GifWriter::finish() {
    check(EGifCloseFile(std::exchange(file_, nullptr), nullptr) == GIF_OK);
    return bytes_;
}

} // namespace decant
