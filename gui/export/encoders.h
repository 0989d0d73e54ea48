#pragma once

#include "gui/export/drawing.h"
#include "gui/export/picture_options.h"
#include "gui/model/scene.h"
#include "solver/files/output.h"

namespace decant {

// Qt's picture writers report success after a failed write, so these write to memory. The sink gets no bytes:
// it hears how far the work has come, and may throw to end it.

QByteArray encodePng(const Drawing& drawing, const Sink& sink);
QByteArray encodeSvg(const Drawing& drawing, const Scene& scene);
/// Pages of one size, at 96 pixels to the inch.
QByteArray encodePdf(const std::vector<Drawing>& pages, const Scene& scene, const Sink& sink);

/// Unless its size is given, a PNG has twice the resolution of a screen.
inline double pngScale(const PictureOptions& options) {
    return options.size ? 1 : 2;
}

/// The problem and its input, as a document's title.
QString titleFor(const Scene& scene);

} // namespace decant
