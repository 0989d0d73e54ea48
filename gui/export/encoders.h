#pragma once

#include "gui/export/page.h"

namespace decant {

// Qt's picture writers report success after a failed write, so these write to memory. The sink gets no bytes:
// it hears how far the work has come, and may throw to end it.

QByteArray pngOf(const Scene& scene, const Theme& theme, const Sink& sink);
QByteArray svgOf(const Scene& scene, const Theme& theme, const Sink& sink);
QByteArray pdfOf(const Scene& scene, const Theme& theme, const Sink& sink);
QByteArray gifOf(const Scene& scene, const Theme& theme, const Sink& sink);

} // namespace decant
