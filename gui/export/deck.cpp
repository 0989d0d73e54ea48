#include "gui/export/deck.h"

#include "gui/export/deck_pages.h"
#include "gui/export/gif_writer.h"
#include "gui/pictures/slide/slide.h"

#include <QPainter>

namespace decant {
namespace {

/// The theme's colours, and the blends of them that smoothing makes.
QList<QRgb> gifPalette(const Theme& theme) {
    QList<QRgb> palette;
    const auto blend = [&](const QColor& from, const QColor& to, int count) {
        for (int n = 1; n <= count; ++n)
            palette << mix(from, to, static_cast<double>(n) / count).rgb();
    };
    for (const QColor& flat : {theme.canvas, theme.card, theme.tile, theme.border, theme.hotSoft,
                               theme.hotEdge, theme.accentSoft, theme.muted})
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
    palette << mix(theme.tile, theme.goal, 0.13).rgb(); // a goal's stripe
    blend(theme.hot, inkOn(theme.hot), 6);
    blend(theme.hotSoft, theme.text, 6);
    return palette;
}

using PaintPage = std::function<void(const Canvas& canvas, QSizeF size)>;

/// A slide, enlarged to fill a size.
Drawing enlarged(QSizeF size, const PictureOptions& options, const PaintPage& paint) {
    const Theme theme = options.theme->forHall();
    return {size, theme.canvas, [size, theme, paint](QPainter& painter) {
                const double scale = slideScale(size);
                painter.scale(scale, scale);
                paint(Canvas(painter, theme, Typeface::hall()), size / scale);
            }};
}

QImage frameOf(const PictureOptions& options, const PaintPage& paint) {
    return enlarged(options.size.value_or(slideSize), options, paint).image();
}

} // namespace

QImage slideImageOf(const Scene& scene, const PictureOptions& options) {
    Scene hidden = scene;
    hidden.setHidesFuture(true);
    return frameOf(options, [&](const Canvas& canvas, QSizeF size) {
        Slide(hidden, size, {.camera = options.camera}).paint(canvas);
    });
}

QString deckRemark(const Scene& scene) {
    return DeckPages(scene).samplingRemark();
}

QByteArray pdfOf(const Scene& scene, const PictureOptions& options, const Sink& sink) {
    const QSizeF shape = options.size.value_or(slideSize);
    const QSizeF size = shape * slideScale(slideSize) / slideScale(shape);
    DeckPages pages(scene);
    std::vector<Drawing> drawings;
    drawings.reserve(pages.count());
    for (int page = 0; page < pages.count(); ++page) {
        const PaintPage paint = [&, page](const Canvas& canvas, QSizeF own) {
            pages.paint(canvas, own, options.camera, page);
        };
        drawings.push_back(enlarged(size, options, paint));
    }
    return encodePdf(drawings, scene, sink);
}

QByteArray gifOf(const Scene& scene, const PictureOptions& options, const Sink& sink) {
    constexpr int timeToRead = 300;
    DeckPages pages(scene);
    const int delay = options.secondsPerStep ? std::max(2, qRound(100 * *options.secondsPerStep))
                                             : std::clamp(2000 / pages.count(), 10, 90);
    GifWriter gif(options.size.value_or(slideSize), gifPalette(options.theme->forHall()));
    for (int page = 0; page < pages.count(); ++page) {
        sink({}, static_cast<double>(page) / pages.count());
        const PaintPage paint = [&](const Canvas& canvas, QSizeF size) {
            pages.paint(canvas, size, options.camera, page);
        };
        const bool isPassing = pages.isStep(page) && pages.isStep(page + 1);
        gif.addFrame(frameOf(options, paint), isPassing ? delay : std::max(delay, timeToRead));
    }
    return gif.finish();
}

} // namespace decant
