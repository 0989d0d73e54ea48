#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/picture.h"

namespace decant {

/// The states by their layers and parents. A cell is an index in a row, and the row's layer. The scene must
/// outlive it.
std::unique_ptr<Picture> makeTreePicture(const Scene& scene, const QRectF& area, Typeface face,
                                         const Camera& camera);

} // namespace decant
