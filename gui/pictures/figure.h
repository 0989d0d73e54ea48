#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/picture.h"

namespace decant {

/// A scene with all its words: title, caption, picture and legend. The window and every export draw this.
class Figure {
public:
    struct Options {
        bool withSidebar = false; ///< The queue and the jugs, as on a slide.
        double legendInset = 0;   ///< Room to leave on the legend's right.
        double titleInset = 0;    ///< The same for the title.
        Camera camera{};
        Typeface face = Typeface::screen();
    };

    /// The scene must outlive it.
    Figure(const Scene& scene, QSizeF size, const Options& options);

    const Picture& picture() const { return *picture_; }

    std::optional<int> jugAt(QPointF pixel) const;

    /// Paints no background.
    void paint(const Canvas& canvas) const;

private:
    QRectF sidebar() const;

    const Scene& scene_;

    QRectF whole_;
    QRectF main_;
    double legendInset_;
    double titleInset_;
    bool hasSidebar_;
    std::unique_ptr<Picture> picture_;
};

} // namespace decant
