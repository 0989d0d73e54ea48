#pragma once

#include "gui/pictures/sheet.h"
#include "gui/pictures/slide/slide_frame.h"

namespace decant {

/// One step of a search, or a game, for the back of a hall. PDF slides, GIF frames and the full screen draw
/// this, on a canvas with a hall's typeface and theme.
class Slide : public Sheet {
public:
    struct Options {

        Camera camera{};
        QString corner{};      ///< At the right of the foot.
        bool showsKey = false; ///< Over the rest.
    };

    /// The size is before enlarging. The scene must outlive it.
    Slide(const Scene& scene, QSizeF size, const Options& options);

    const Picture& picture() const override { return *picture_; }
    std::optional<int> jugAt(QPointF pixel) const override;
    void paint(const Canvas& canvas) const override;

private:
    // Each of these places the words, and returns what is left for the picture.

    QRectF arrangeBeside();
    QRectF arrangeAround();
    QRectF arrangePair();
    QRectF arrangeGame();

    void paintStep(const Canvas& canvas) const;
    void paintPair(const Canvas& canvas) const;
    void paintGame(const Canvas& canvas) const;

    const Scene& scene_;
    Options options_;
    SlideFrame frame_;
    QRectF caption_;
    QRectF frontier_;
    QRectF code_; ///< In a game, its keys.
    QRectF jugs_;
    std::unique_ptr<Picture> picture_;
};

} // namespace decant
