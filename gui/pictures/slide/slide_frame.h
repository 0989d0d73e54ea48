#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/slide/slide_text.h"

namespace decant {

/// Slides are laid out at least this large, and then enlarged. At 10 inches a unit is 1.5 points, so a hall's
/// type is 18.
constexpr QSizeF leastSlideSize(480, 270);

/// By how much a slide is enlarged to fill a size.
double slideScale(QSizeF size);

/// What every slide has: a title, a body, and a foot that states the puzzle.
struct SlideFrame {
    static constexpr TextStyle titleStyle{.size = 16, .bold = true};

    explicit SlideFrame(QSizeF size);

    void paintTitle(const Canvas& canvas, const QString& text) const;
    /// The corner is for the page's number.
    void paintFoot(const Canvas& canvas, const Scene& scene, const QString& corner) const;

    QRectF body;
    QRectF title;
    QRectF foot;
};

} // namespace decant
