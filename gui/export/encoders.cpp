#include "gui/export/encoders.h"

#include "gui/model/translate.h"
#include "solver/problems/problem.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace decant {
namespace {

/// Encoding takes longer than a cancel may, so the sink is asked at every write. What it throws cannot pass
/// through libpng, and is kept for afterwards.
class PngEncoder : public QBuffer {
public:
    explicit PngEncoder(const Sink& sink) : sink_(sink) {}

    QByteArray encode(const QImage& image) {
        if (!image.save(this, "PNG"))
            std::rethrow_exception(failure_);
        return data();
    }

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        try {
            sink_({}, 0.5);
        } catch (...) {
            failure_ = std::current_exception();
            return -1;
        }
        return QBuffer::writeData(bytes, count);
    }

private:
    const Sink& sink_;
    std::exception_ptr failure_ = std::make_exception_ptr(std::bad_alloc());
};

} // namespace

QString titleFor(const Scene& scene) {
    return QString::fromStdString(std::string(scene.task().problem->name) + " " + inputOf(scene.task()));
}

QByteArray pngOf(const Scene& scene, const PictureOptions& options, const Sink& sink) {
    const Theme& theme = *options.theme;
    return PngEncoder(sink).encode(pictureOf(scene, theme));
}

QByteArray svgOf(const Scene& scene, const PictureOptions& options, const Sink& /*sink*/) {
    const Theme& theme = *options.theme;
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(pictureSize);
    svg.setViewBox(QRect({}, pictureSize));
    svg.setResolution(96);
    svg.setTitle(titleFor(scene));
    svg.setDescription(Tr::tr("Breadth-first search, drawn by Decant"));
    QPainter painter(&svg);
    paintPage(painter, scene, theme, pictureSize, Typeface::documents());
    painter.end();
    // Qt names one font, which the viewer may not have.
    return QString::fromUtf8(buffer.data())
        .replace(QRegularExpression(R"(font-family="[^"]*")"),
                 R"(font-family="'DejaVu Sans', Verdana, NanumGothic, sans-serif")")
        .toUtf8();
}

} // namespace decant
