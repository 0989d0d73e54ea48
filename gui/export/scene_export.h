#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/theme.h"
#include "solver/files/output.h"

#include <QImage>

namespace decant {

enum class ExportKind { Path, Picture, Slides };

/// By the file's suffix. Throws an Error that lists the suffixes.
ExportKind exportKindOf(const QString& fileName);

/// What the user should be told about an export that succeeded, if anything.
QString exportRemark(const Scene& scene, const QString& fileName);

/// The grid at the scene's cursor, at twice the resolution of a screen.
QImage pictureOf(const Scene& scene, const Theme& theme);

/// Sends the selected path, the grid at the cursor, or the search up to the cursor, in the format that the
/// file's name asks for. May run on any thread. Throws Error.
void exportScene(const Scene& scene, const Theme& theme, const QString& fileName, const Sink& sink);

} // namespace decant
