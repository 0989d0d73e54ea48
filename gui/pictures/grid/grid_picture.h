#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/picture.h"

namespace decant {

/// The states by their amounts in two jugs, with the axes inside the area. The scene must outlive it.
std::unique_ptr<Picture> makeGridPicture(const Scene& scene, const QRectF& area, Typeface face,
                                         const Camera& camera);
/// Its legend at the longest, at any zoom, step and selection.
std::vector<LegendEntry> longestGridLegend(const Scene& scene, const QRectF& area, Typeface face);

} // namespace decant
