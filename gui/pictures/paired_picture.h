#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/picture.h"

namespace decant {

using MakePicture = std::unique_ptr<Picture> (*)(const Scene& scene, const QRectF& area, Typeface face,
                                                 const Camera& camera);

constexpr double pairGap = 24;

/// A scene and its rival side by side, each under its name, above a table of their scores. For a hall those
/// words are left to the slide. The scene must outlive it.
std::unique_ptr<Picture> makePairedPicture(MakePicture makeOne, const Scene& scene, const QRectF& area,
                                           Typeface face, const Camera& camera);

/// Each mark once. Where it has a name on each side, it gets both.
std::vector<LegendEntry> mergedLegend(std::vector<LegendEntry> left, const std::vector<LegendEntry>& right);

} // namespace decant
