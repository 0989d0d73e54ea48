#pragma once

#include "gui/export/drawing.h"
#include "gui/export/picture_options.h"
#include "gui/model/scene.h"
#include "gui/pictures/typeface.h"

namespace decant {

/// The picture at the scene's cursor, with its title, caption and legend.
Drawing captionedPicture(const Scene& scene, const PictureOptions& options, Typeface face);

} // namespace decant
