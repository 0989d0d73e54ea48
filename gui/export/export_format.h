#pragma once

#include "gui/export/picture_options.h"
#include "gui/model/scene.h"
#include "solver/files/tables.h"

namespace decant {

/// What an export holds.
enum class ExportKind { Figure, Picture, Slides, Worksheet, Animation, Path, Graph };

/// One kind of export in one type of file.
struct ExportFormat {
    using Encoder = QByteArray (*)(const Scene& scene, const PictureOptions& options, const Sink& sink);

    ExportKind kind;
    QString suffix;
    Message name;
    Encoder encode = nullptr;          ///< For all but a path and a graph.
    std::optional<PathFormat> table{}; ///< For a path.
};

/// Whether it tells the search step by step.
constexpr bool hasSlides(ExportKind kind) {
    return kind == ExportKind::Slides || kind == ExportKind::Animation;
}

/// The formats of a kind or, with none, what each suffix means by itself.
std::vector<const ExportFormat*> exportFormats(std::optional<ExportKind> kind = {});
/// By the file's suffix. Throws an Error that lists the suffixes.
const ExportFormat& exportFormatOf(const QString& fileName, std::optional<ExportKind> kind = {});

} // namespace decant
