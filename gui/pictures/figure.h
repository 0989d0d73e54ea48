#pragma once

#include "gui/pictures/grid/grid_painter.h"

namespace decant {

/// A whole picture of a scene: title, caption, grid and legend. The window and every export draw this.
class Figure {
public:
    struct Options {
        bool withSidebar = false; ///< The queue and the jugs, as on a slide.
        double legendInset = 0;   ///< Room to leave on the legend's right.
        Camera camera{};
        Typeface face = Typeface::screen();
    };

    /// The scene must outlive it.
    Figure(const Scene& scene, QSizeF size, const Options& options);

    const Viewport& viewport() const { return viewport_; }

    /// Paints no background.
    void paint(const Canvas& canvas) const;

private:
    QRectF gridArea() const;
    void paintSidebar(const Canvas& canvas) const;

    const Scene& scene_;
    Typeface face_;
    QRectF whole_;
    QRectF main_;
    double legendWidth_;
    Viewport viewport_;
};

/// The widest that a label of one of the puzzle's states can be.
QString widestStateName(const Scene& scene);

} // namespace decant
