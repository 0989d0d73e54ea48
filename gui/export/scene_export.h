#pragma once

#include "gui/export/export_format.h"

namespace decant {

/// Sends the selected path, the tree of all states found, the picture at the cursor, or the search up to the
/// cursor. Returns what the user should be told about it, if anything. May run on any thread. Throws Error.
QString exportScene(const Scene& scene, const PictureOptions& options, const ExportFormat& format,
                    const Sink& sink);

/// With its cursor no earlier than the answer, so that slides from the window tell the whole story.
Scene toldToAnswer(Scene scene);

} // namespace decant
