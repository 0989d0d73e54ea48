#include "gui/export/scene_export.h"

#include "gui/export/encoders.h"
#include "gui/model/translate.h"
#include "solver/files/tables.h"

#include <QFileInfo>

namespace decant {
namespace {

QString suffixOf(const QString& fileName) {
    return QFileInfo(fileName).suffix().toLower();
}

} // namespace

ExportKind exportKindOf(const QString& fileName) {
    const QString suffix = suffixOf(fileName);
    if (pathFormatNamed(suffix.toStdString()))
        return ExportKind::Path;
    if (suffix == "png" || suffix == "svg")
        return ExportKind::Picture;
    if (suffix == "pdf" || suffix == "gif")
        return ExportKind::Slides;
    throw Error(
        Message::tr(
            "The name of an export ends in .txt, .csv, .json, .png, .svg, .pdf or .gif, and %1 does not.")
            .arg(fileName.toStdString()));
}

QString exportRemark(const Scene& scene, const QString& fileName) {
    if (exportKindOf(fileName) != ExportKind::Slides || scene.step < mostSlides)
        return {};
    return Tr::tr("The search has %1 steps, so %2 were sampled evenly.")
        .arg(numberText(scene.step + 1), numberText(mostSlides));
}

QImage pictureOf(const Scene& scene, const Theme& theme) {
    return imageOf(scene, theme, pictureSize, 2);
}

void exportScene(const Scene& scene, const Theme& theme, const QString& fileName, const Sink& sink) {
    const QString suffix = suffixOf(fileName);
    if (exportKindOf(fileName) == ExportKind::Path) {
        writePath(*scene.solution, scene.path.get(), *pathFormatNamed(suffix.toStdString()), sink,
                  translatePattern);
        return;
    }
    QByteArray bytes;
    if (suffix == "svg")
        bytes = svgOf(scene, theme);
    else if (suffix == "pdf")
        bytes = pdfOf(scene, theme, sink);
    else if (suffix == "gif")
        bytes = gifOf(scene, theme, sink);
    else
        bytes = pngOf(pictureOf(scene, theme), sink);
    sink({bytes.constData(), static_cast<std::size_t>(bytes.size())}, 1);
}

} // namespace decant
