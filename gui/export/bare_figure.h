#pragma once

#include "gui/export/drawing.h"
#include "gui/export/picture_options.h"
#include "gui/model/scene.h"
#include "gui/pictures/typeface.h"

namespace decant {

/// A deeper tree would be too small on a page, so a figure shows only its rows near the cursor.
constexpr int mostFigureRows = 24;

/// The picture at the scene's cursor and its legend, cropped close, for a document that has its own caption.
Drawing bareFigure(const Scene& scene, const PictureOptions& options, Typeface face);

} // namespace decant
