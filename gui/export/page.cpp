#include "gui/export/page.h"

#include "gui/pictures/figure.h"

namespace decant {

void paintPage(QPainter& painter, const Scene& scene, const Theme& theme, QSize size, Typeface face) {
    painter.fillRect(QRect({}, size), theme.canvas);
    Figure(scene, size, {.withSidebar = size == slideSize, .face = face}).paint(Canvas(painter, theme, face));
}

QImage imageOf(const Scene& scene, const Theme& theme, QSize size, int scale) {
    // With an alpha channel Qt smooths text in grey, not in the coloured fringes meant for one screen.
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(theme.canvas);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPage(painter, scene, theme, size, Typeface::screen());
    painter.end();
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

QImage pictureOf(const Scene& scene, const Theme& theme) {
    return imageOf(scene, theme, pictureSize, 2);
}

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

} // namespace decant
