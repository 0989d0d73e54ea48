#include "gui/window/export/export_choices.h"

#include <QSettings>

namespace decant {

ExportChoices ExportChoices::load(bool isDarkAtFirst) {
    QSettings settings;
    settings.beginGroup("pictureExport");
    const auto number = [&](const char* key, int least, int most, int otherwise) {
        bool isNumber = false;
        const int value = settings.value(key).toInt(&isNumber);
        return isNumber && value >= least && value <= most ? value : otherwise;
    };
    const ExportChoices usual;
    return {.kind = static_cast<ExportKind>(number("kind", 0, pictureKindCount - 1, 0)),
            .suffix = settings.value("suffix").toString(),
            .isZoomed = number("zoomed", 0, 1, 0) == 1,
            .hasOwnSize = number("ownSize", 0, 1, 0) == 1,
            .size = {number("width", shortestSide, longestSide, usual.size.width()),
                     number("height", shortestSide, longestSide, usual.size.height())},
            .isDark = number("dark", 0, 1, isDarkAtFirst ? 1 : 0) == 1,
            .pace = number("pace", 0, paces.size(), 0)};
}

void ExportChoices::save() const {
    QSettings settings;
    settings.beginGroup("pictureExport");
    settings.setValue("kind", static_cast<int>(kind));
    settings.setValue("suffix", suffix);
    settings.setValue("zoomed", isZoomed ? 1 : 0);
    settings.setValue("ownSize", hasOwnSize ? 1 : 0);
    settings.setValue("width", size.width());
    settings.setValue("height", size.height());
    settings.setValue("dark", isDark ? 1 : 0);
    settings.setValue("pace", pace);
}

const ExportFormat& ExportChoices::format() const {
    const std::vector<const ExportFormat*> formats = exportFormats(kind);
    const auto match = std::ranges::find(formats, suffix, &ExportFormat::suffix);
    return match != formats.end() ? **match : *formats.front();
}

PictureOptions ExportChoices::options(const Camera& onScreen) const {
    return {.theme = isDark ? &Theme::dark() : &Theme::light(),
            .size = hasOwnSize ? std::optional(size) : std::nullopt,
            .camera = isZoomed && isStill() ? onScreen : Camera(),
            .secondsPerStep = pace > 0 ? std::optional(paces[pace - 1]) : std::nullopt};
}

} // namespace decant
