#pragma once

#include "gui/pictures/sheet.h"

namespace decant {

/// A scene with all its words: title, caption, picture and legend.
class Figure : public Sheet {
public:
    struct Options {
        double legendInset = 0; ///< Room to leave on the legend's right.
        double titleInset = 0;  ///< The same for the title.
        Camera camera{};
        Typeface face = Typeface::screen();
    };

    /// The scene must outlive it.
    Figure(const Scene& scene, QSizeF size, const Options& options);

    const Picture& picture() const override { return *picture_; }
    void paint(const Canvas& canvas) const override;

private:
    const Scene& scene_;

    QRectF main_;
    double legendInset_;
    double titleInset_;
    std::unique_ptr<Picture> picture_;
};

} // namespace decant
