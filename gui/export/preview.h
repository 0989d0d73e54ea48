#pragma once

#include "gui/export/export_format.h"

#include <QImage>

namespace decant {

struct Preview {
    QImage image;
    QString note; ///< What the image cannot show of the file.
};

/// What the export of a picture will look like, in no more than so many pixels. May run on any thread. Throws
/// the Error that the export would.
Preview previewOf(const Scene& scene, const PictureOptions& options, const ExportFormat& format, QSize room);

} // namespace decant
