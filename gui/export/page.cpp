#include "gui/export/page.h"

#include "gui/pictures/figure.h"

namespace decant {
namespace {

constexpr QSize usualSize(860, 760);
constexpr QSize smallestLayout(560, 480);

/// A large picture gets larger type. A small one keeps its type until the words would no longer fit.
double scaleFor(QSizeF size) {
    const auto toFit = [&](QSizeF layout) {
        return std::min(size.width() / layout.width(), size.height() / layout.height());
    };
    return std::max(toFit(usualSize), std::min(1.0, toFit(smallestLayout)));
}

} // namespace

Drawing captionedPicture(const Scene& scene, const PictureOptions& options, Typeface face) {
    const QSizeF wanted = options.size.value_or(usualSize);
    const QSizeF size = wanted / scaleFor(wanted);
    const Drawing drawing{size, options.theme->canvas, [=](QPainter& painter) {
                              Figure(scene, size, {.camera = options.camera, .face = face})
                                  .paint(Canvas(painter, *options.theme, face));
                          }};
    return drawing.fittedTo(wanted);
}

} // namespace decant
