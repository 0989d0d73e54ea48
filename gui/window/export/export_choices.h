#pragma once

#include "gui/export/export_format.h"

namespace decant {

/// Every kind before the path is a picture.
constexpr int pictureKindCount = static_cast<int>(ExportKind::Path);
/// Of a GIF, in seconds for each step.
inline constexpr std::array paces{0.25, 0.5, 1.0, 2.0};

/// What the user has chosen for the export of a picture. A choice is kept even where it does not apply.
struct ExportChoices {
    /// As they were last time, passing over what makes no sense. The first time, in the given theme.
    static ExportChoices load(bool isDarkAtFirst);
    void save() const;

    ExportKind kind = ExportKind::Figure;
    QString suffix = "png";
    bool isZoomed = false;
    bool hasOwnSize = false;
    QSize size{1920, 1080};
    bool isDark = false;
    int pace = 0; ///< From 1, one of the paces; 0 to fit the search.

    bool isStill() const { return kind == ExportKind::Figure || kind == ExportKind::Picture; }
    /// With the suffix if the kind has it, and otherwise the kind's first.
    const ExportFormat& format() const;
    PictureOptions options(const Camera& onScreen) const;
};

} // namespace decant
