#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/picture.h"

namespace decant {

/// A scene's picture with words around it: a figure or a slide.
class Sheet {
public:
    virtual ~Sheet() = default;

    virtual const Picture& picture() const = 0;
    virtual std::optional<int> jugAt(QPointF /*pixel*/) const { return std::nullopt; }
    /// Paints no background.
    virtual void paint(const Canvas& canvas) const = 0;
};

/// The grid or the tree, of one search or of two. The scene must outlive it.
std::unique_ptr<Picture> makePicture(const Scene& scene, const QRectF& area, Typeface face,
                                     const Camera& camera);
/// All the marks that its steps may bring.
std::vector<LegendEntry> longestLegend(const Scene& scene, const QRectF& area, Typeface face);

} // namespace decant
