#include "gui/export/deck.h"

#include "gui/export/gif_writer.h"
#include "gui/export/page.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace decant {
namespace {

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

QByteArray pdfOf(const Scene& scene, const PictureOptions& options, const Sink& sink) {
    const Theme& theme = *options.theme;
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

QByteArray gifOf(const Scene& scene, const PictureOptions& options, const Sink& sink) {
    const Theme& theme = *options.theme;
    const auto frames = static_cast<int>(slideSteps(scene.step).size());
    const int delay = std::clamp(2000 / frames, 10, 90);
    GifWriter gif(slideSize, gifPalette(theme));
    forEachSlide(scene, sink, [&](const Scene& slide, bool isLast) {
        gif.addFrame(imageOf(slide, theme, slideSize, 1), isLast ? 300 : delay);
    });
    return gif.finish();
}

} // namespace decant
