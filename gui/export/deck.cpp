#include "gui/export/deck.h"

#include "gui/export/gif_writer.h"
#include "gui/model/translate.h"
#include "gui/pictures/figure.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace decant {
namespace {

std::vector<std::int64_t> slideSteps(std::int64_t lastStep) {
    const std::int64_t gaps = std::min<std::int64_t>(lastStep, mostSlides - 1);
    std::vector<std::int64_t> steps{0};
    for (std::int64_t n = 1; n <= gaps; ++n)
        steps.push_back(n * lastStep / gaps);
    return steps;
}

void forEachSlide(Scene scene, const Sink& sink, const std::function<void(const Scene&, bool isLast)>& draw) {
    const std::vector<std::int64_t> steps = slideSteps(scene.step);
    for (std::size_t n = 0; n < steps.size(); ++n) {
        sink({}, static_cast<double>(n) / static_cast<double>(steps.size()));
        scene.moveTo(steps[n]);
        draw(scene, n + 1 == steps.size());
    }
}

void paintSlide(QPainter& painter, const Scene& scene, const Theme& theme, Typeface face) {
    painter.fillRect(QRect({}, slideSize), theme.canvas);
    Figure(scene, slideSize, {.withSidebar = true, .face = face}).paint(Canvas(painter, theme, face));
}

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

QImage slideImageOf(const Scene& scene, const PictureOptions& options) {
    QImage image(slideSize, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    paintSlide(painter, scene, *options.theme, Typeface::screen());
    painter.end();
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

QString deckRemark(const Scene& scene) {
    if (scene.step < mostSlides)
        return {};
    return Tr::tr("The search has %1 steps, so %2 were sampled evenly.")
        .arg(numberText(scene.step + 1), numberText(mostSlides));
}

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
        paintSlide(painter, slide, theme, Typeface::documents());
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
        gif.addFrame(slideImageOf(slide, options), isLast ? 300 : delay);
    });
    return gif.finish();
}

} // namespace decant
