#pragma once

#include "gui/export/encoders.h"

namespace decant {

// The search up to the scene's cursor, a slide or a frame a step.

QByteArray pdfOf(const Scene& scene, const PictureOptions& options, const Sink& sink);
QByteArray gifOf(const Scene& scene, const PictureOptions& options, const Sink& sink);

} // namespace decant
