#include "gui/export/preview.h"

#include "gui/export/bare_figure.h"
#include "gui/export/deck.h"
#include "gui/export/page.h"
#include "gui/export/scene_export.h"
#include "gui/export/worksheet/worksheet.h"
#include "gui/model/translate.h"

namespace decant {
namespace {

Preview ofStill(const Scene& scene, const PictureOptions& options, const ExportFormat& format, QSize room) {
    const bool isPng = format.suffix == "png";
    const auto draw = format.kind == ExportKind::Figure ? bareFigure : captionedPicture;
    const Drawing drawing = draw(scene, options, isPng ? Typeface::screen() : Typeface::documents());
    const QSize pixels = (drawing.size * pngScale(options)).toSize();
    return {drawing.scaled(drawing.scaleToFit(room)).image(),
            isPng ? Tr::tr("%1 × %2 pixels.").arg(pixels.width()).arg(pixels.height())
                  : Tr::tr("It stays sharp at any size.")};
}

Preview ofWorksheet(const Scene& scene, QSize room) {
    const Worksheet sheet = worksheetOf(scene);
    const Drawing& first = sheet.pages.front();
    const double step = first.size.width() + 24;
    const Drawing spread{{step + first.size.width(), first.size.height()}, Qt::gray, [&](QPainter& painter) {
                             first.paintOnPaper(painter);
                             painter.translate(step, 0);
                             sheet.pages[sheet.firstAnswerPage].paintOnPaper(painter);
                         }};
    return {spread.scaled(spread.scaleToFit(room)).image(),
            Tr::tr("%1 pages of A4. The answers start on page %2.")
                .arg(sheet.pages.size())
                .arg(sheet.firstAnswerPage + 1)};
}

Preview ofDeck(const Scene& scene, PictureOptions options, QSize room) {
    options.size = options.size.value_or(slideSize).scaled(room, Qt::KeepAspectRatio);
    const QString note = Tr::tr("This is the step at the cursor. The file starts at the first step.");
    return {slideImageOf(scene, options), note + " " + deckRemark(toldToAnswer(scene))};
}

} // namespace

Preview previewOf(const Scene& scene, const PictureOptions& options, const ExportFormat& format, QSize room) {
    if (format.kind == ExportKind::Worksheet)
        return ofWorksheet(scene, room);
    return hasSlides(format.kind) ? ofDeck(scene, options, room) : ofStill(scene, options, format, room);
}

} // namespace decant
