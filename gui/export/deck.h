#pragma once

#include "gui/export/encoders.h"

namespace decant {

constexpr QSize slideSize(960, 540);

// The search up to the scene's cursor, between a page for the puzzle and one for the solution. Of the size,
// slides take only the shape.

QByteArray pdfOf(const Scene& scene, const PictureOptions& options, const Sink& sink);
QByteArray gifOf(const Scene& scene, const PictureOptions& options, const Sink& sink);

/// The slide or frame for the scene's cursor.
QImage slideImageOf(const Scene& scene, const PictureOptions& options);
/// Tells the user if steps are left out; otherwise empty.
QString deckRemark(const Scene& scene);

} // namespace decant
