#include "gui/model/translate.h"
#include "gui/pictures/jug_painter.h"
#include "gui/pictures/sheet.h"
#include "gui/pictures/slide/end_slides.h"
#include "gui/pictures/slide/slide_parts.h"
#include "gui/pictures/slide/slide_words.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

/// Each on a new line. Returns the height that they took.
double paintSentences(const Canvas& canvas, const QRectF& box, QString text, const TextStyle& style) {
    double height = 0;
    for (const QString& sentence : text.replace(". ", ".\n").split(u'\n')) {
        if (height + slideLineHeight <= box.height())
            height += paintParagraph(canvas, box.adjusted(0, height, 0, 0), sentence, style);
    }
    return height;
}

} // namespace

void paintPuzzleSlide(const Canvas& canvas, const SlideFrame& frame, const Scene& scene,
                      const QString& note) {
    frame.paintTitle(canvas, Tr::tr("The puzzle"));
    QRectF body = frame.body;
    std::vector<LegendEntry> marks = longestLegend(scene, body, canvas.face());
    const bool framesNothing = !scene.selected.isUsers && scene.task().question->returnsEarly();
    std::erase_if(marks, [&](const LegendEntry& entry) {
        return entry.mark == Mark::Count || entry.mark == Mark::Path ||
               ((entry.mark == Mark::Selected || entry.mark == Mark::SelectedNode) && framesNothing);
    });
    // The key must not give the answer away, as "closest total: 28" or the path's length would.
    for (LegendEntry& entry : marks)
        entry.label = entry.label.section(u':', 0, 0);
    marks.push_back({Mark::Path, pathName(scene.trace().strategy())});
    takeBottom(body, paintKey(canvas, scene, marks, body) + 3);
    if (!note.isEmpty())
        paintLine(canvas, takeBottom(body, slideLineHeight + 1), note);

    const Puzzle& puzzle = scene.puzzle();
    paintJugs(canvas, takeLeft(body, std::clamp(62.0 * puzzle.jugCount, 170.0, 240.0)), puzzle,
              {puzzle.start, puzzle.start});
    body.adjust(10, std::max(0.0, (body.height() - 100) / 2), 0, 0);
    takeTop(body, paintSentences(canvas, body, questionOf(scene.task()), {.size = 15, .bold = true}) + 6);
    paintSentences(canvas, body, rulesOf(puzzle), slidePlain);
}

} // namespace decant
