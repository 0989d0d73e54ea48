#include "gui/export/export_format.h"

#include "gui/export/deck.h"
#include "gui/export/encoders.h"

#include <QFileInfo>

namespace decant {

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {.suffix = "txt", .name = Message::tr("Path as text"), .table = PathFormat::Text},
        {.suffix = "csv", .name = Message::tr("Path as CSV"), .table = PathFormat::Csv},
        {.suffix = "json", .name = Message::tr("Path as JSON"), .table = PathFormat::Json},
        {.suffix = "png", .name = Message::tr("Grid as PNG"), .encode = pngOf},
        {.suffix = "svg", .name = Message::tr("Grid as SVG"), .encode = svgOf},
        {.suffix = "pdf", .name = Message::tr("Search as PDF slides"), .encode = pdfOf, .hasSlides = true},
        {.suffix = "gif",
         .name = Message::tr("Search as an animated GIF"),
         .encode = gifOf,
         .hasSlides = true},
        {.suffix = "dot", .name = Message::tr("Tree for Graphviz"), .isGraph = true}};
    return formats;
}

const ExportFormat& exportFormatOf(const QString& fileName) {
    QStringList suffixes;
    for (const ExportFormat& format : exportFormats()) {
        if (format.suffix == QFileInfo(fileName).suffix().toLower())
            return format;
        suffixes << "." + format.suffix;
    }
    throw Error(Message::tr("The name of an export ends in one of %1; %2 does not.")
                    .arg(suffixes.join(", ").toStdString())
                    .arg(fileName.toStdString()));
}

} // namespace decant
