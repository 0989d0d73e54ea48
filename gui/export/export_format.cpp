#include "gui/export/export_format.h"

#include "gui/export/bare_figure.h"
#include "gui/export/deck.h"
#include "gui/export/encoders.h"
#include "gui/export/page.h"
#include "gui/export/worksheet/worksheet.h"

#include <QFileInfo>

namespace decant {
namespace {

using Draw = Drawing (*)(const Scene& scene, const PictureOptions& options, Typeface face);

template <Draw draw>
QByteArray asPng(const Scene& scene, const PictureOptions& options, const Sink& sink) {
    return encodePng(draw(scene, options, Typeface::screen()).scaled(pngScale(options)), sink);
}

template <Draw draw>
QByteArray asSvg(const Scene& scene, const PictureOptions& options, const Sink& /*sink*/) {
    return encodeSvg(draw(scene, options, Typeface::documents()), scene);
}

QByteArray figureAsPdf(const Scene& scene, const PictureOptions& options, const Sink& sink) {
    constexpr QSizeF latexTextBlock(456, 660); // that of the article class, less room for a caption
    const Drawing figure = bareFigure(scene, options, Typeface::documents());
    return encodePdf({figure.scaled(options.size ? 1 : std::min(1.0, figure.scaleToFit(latexTextBlock)))},
                     scene, sink);
}

QByteArray worksheetAsPdf(const Scene& scene, const PictureOptions& /*options*/, const Sink& sink) {
    return encodePdf(worksheetOf(scene).pages, scene, sink);
}

/// The first with a suffix is what that suffix means by itself.
const std::vector<ExportFormat>& allFormats() {
    static const std::vector<ExportFormat> formats{
        {ExportKind::Path, "txt", Message::tr("Path as text"), nullptr, PathFormat::Text},
        {ExportKind::Path, "csv", Message::tr("Path as CSV"), nullptr, PathFormat::Csv},
        {ExportKind::Path, "json", Message::tr("Path as JSON"), nullptr, PathFormat::Json},
        {ExportKind::Picture, "png", Message::tr("Picture as PNG"), asPng<captionedPicture>},
        {ExportKind::Picture, "svg", Message::tr("Picture as SVG"), asSvg<captionedPicture>},
        {ExportKind::Slides, "pdf", Message::tr("Search as PDF slides"), pdfOf},
        {ExportKind::Animation, "gif", Message::tr("Search as an animated GIF"), gifOf},
        {ExportKind::Graph, "dot", Message::tr("Tree for Graphviz")},
        {ExportKind::Figure, "png", Message::tr("Figure as PNG"), asPng<bareFigure>},
        {ExportKind::Figure, "svg", Message::tr("Figure as SVG"), asSvg<bareFigure>},
        {ExportKind::Figure, "pdf", Message::tr("Figure as PDF"), figureAsPdf},
        {ExportKind::Worksheet, "pdf", Message::tr("Worksheet as PDF"), worksheetAsPdf}};
    return formats;
}

} // namespace

std::vector<const ExportFormat*> exportFormats(std::optional<ExportKind> kind) {
    std::vector<const ExportFormat*> formats;
    for (const ExportFormat& format : allFormats()) {
        if (kind ? format.kind == *kind
                 : std::ranges::count(formats, format.suffix, &ExportFormat::suffix) == 0)
            formats.push_back(&format);
    }
    return formats;
}

const ExportFormat& exportFormatOf(const QString& fileName, std::optional<ExportKind> kind) {
    QStringList suffixes;
    for (const ExportFormat* format : exportFormats(kind)) {
        if (format->suffix == QFileInfo(fileName).suffix().toLower())
            return *format;
        suffixes << "." + format->suffix;
    }
    Message complaint = kind ? Message::tr("This kind of export is written as %1, which %2 is not.")
                             : Message::tr("The name of an export ends in one of %1; %2 does not.");
    throw Error(std::move(complaint).arg(suffixes.join(", ").toStdString()).arg(fileName.toStdString()));
}

} // namespace decant
