#include "gui/export/encoders.h"

#include "gui/export/gif_writer.h"
#include "gui/model/translate.h"
#include "solver/problems/problem.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace decant {
namespace {

QString titleFor(const Scene& scene) {
    return QString::fromStdString(std::string(scene.task().problem->name) + " " + inputOf(scene.task()));
}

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

/// The theme's colours, and the blends of them that smoothing makes.
QList<QRgb> gifPalette(const Theme& theme) {
    QList<QRgb> palette;
    const auto blend = [&](const QColor& from, const QColor& to, int count) {
        for (int n = 1; n <= count; ++n)
            palette << mix(from, to, static_cast<double>(n) / count).rgb();
    };
    for (const QColor& flat :
         {theme.canvas, theme.card, theme.tile, theme.border, theme.hotSoft, theme.hotEdge})
        palette << flat.rgb();
    for (const QColor& ink : {theme.text, theme.accent, theme.hot, theme.goal, theme.water, theme.faint})
        blend(theme.canvas, ink, 12);
    constexpr int rampColours = 32;
    for (int n = 0; n < rampColours; ++n) {
        const QColor layer = theme.ramp(n / (rampColours - 1.0));
        blend(theme.tile, layer, 3);
        if (n % 2 == 0)
            blend(layer, inkOn(layer), 4);
    }
    blend(theme.hot, inkOn(theme.hot), 6);
    blend(theme.hotSoft, theme.text, 6);
    return palette;
}

} // namespace

QByteArray pngOf(const Scene& scene, const Theme& theme, const Sink& sink) {
    return PngEncoder(sink).encode(pictureOf(scene, theme));
}

QByteArray svgOf(const Scene& scene, const Theme& theme, const Sink& /*sink*/) {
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

QByteArray pdfOf(const Scene& scene, const Theme& theme, const Sink& sink) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPageSize(QPageSize(slideSize * 72 / 96, QString(), QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setResolution(96);
    pdf.setTitle(titleFor(scene));
    pdf.setCreator("Decant");
    QPainter painter(&pdf);
    forEachSlide(scene, sink, [&](const Scene& slide, bool isLast) {
        paintPage(painter, slide, theme, slideSize, Typeface::documents());
        if (!isLast)
            pdf.newPage();
    });
    painter.end();
    return buffer.data();
}

QByteArray gifOf(const Scene& scene, const Theme& theme, const Sink& sink) {
    const auto frames = static_cast<int>(slideSteps(scene.step).size());
    const int delay = std::clamp(2000 / frames, 10, 90);
    GifWriter gif(slideSize, gifPalette(theme));
    forEachSlide(scene, sink, [&](const Scene& slide, bool isLast) {
        gif.addFrame(imageOf(slide, theme, slideSize, 1), isLast ? 300 : delay);
    });
    return gif.finish();
}

} // namespace decant
