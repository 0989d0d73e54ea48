#pragma once

#include "gui/export/page.h"
#include "gui/export/picture_options.h"

namespace decant {

// Qt's picture writers report success after a failed write, so these write to memory. The sink gets no bytes:
// it hears how far the work has come, and may throw to end it.

QByteArray pngOf(const Scene& scene, const PictureOptions& options, const Sink& sink);
QByteArray svgOf(const Scene& scene, const PictureOptions& options, const Sink& sink);

/// The problem and its input, as a document's title.
QString titleFor(const Scene& scene);

} // namespace decant
