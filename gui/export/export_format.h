#pragma once

#include "gui/export/picture_options.h"
#include "gui/model/scene.h"
#include "gui/pictures/theme.h"
#include "solver/files/tables.h"

namespace decant {

/// One kind of file that Decant exports.
struct ExportFormat {
    using Encoder = QByteArray (*)(const Scene& scene, const PictureOptions& options, const Sink& sink);

    QString suffix;
    Message name;
    // One of these three.
    std::optional<PathFormat> table{};
    bool isGraph = false;
    Encoder encode = nullptr;
    bool hasSlides = false;
};

/// The one list of them.
const std::vector<ExportFormat>& exportFormats();
/// By the file's suffix. Throws an Error that lists the suffixes.
const ExportFormat& exportFormatOf(const QString& fileName);

} // namespace decant
