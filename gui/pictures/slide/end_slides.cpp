#include "gui/pictures/slide/end_slides.h"

#include "gui/model/translate.h"
#include "gui/pictures/jug_painter.h"
#include "gui/pictures/score_table.h"
#include "gui/pictures/sheet.h"
#include "gui/pictures/slide/slide_parts.h"
#include "gui/pictures/slide/slide_words.h"
#include "gui/words/search_words.h"
#include "solver/questions/strategies.h"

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

QString labelOf(const Step& step) {
    return step.move ? numberText(step.number) + ". " + say(moveName(step.move)) : say(moveName(step.move));
}

/// Returns false, and paints nothing, if they do not fit.
bool paintPathAsJugs(const Canvas& canvas, const Scene& scene, const QRectF& box) {
    const Puzzle& puzzle = scene.puzzle();
    const int count = scene.path->moveCount() + 1;
    const double needed =
        std::max(104.0, canvas.face().widthOf(stateName(puzzle.capacity, puzzle), slideBold) + 12);
    const int columns = std::clamp(static_cast<int>(box.width() / needed), 1, count);
    const int rows = (count + columns - 1) / columns;
    const QSizeF cell(box.width() / columns, std::min(box.height() / rows, 110.0));
    if (cell.height() < 62)
        return false;
    for (const Step& step : scene.path->steps(0, count - 1)) {
        const int row = step.number / columns;
        QRectF card =
            QRectF(box.topLeft() + QPointF(step.number % columns * cell.width(), row * cell.height()), cell)
                .adjusted(2, 2, -2, -2);
        const bool isLast = step.number + 1 == count;
        canvas.rounded(card, 5, isLast ? canvas.theme().accentSoft : canvas.theme().card,
                       isLast ? canvas.theme().accent : canvas.theme().border);
        canvas.text(takeTop(card, slideLineHeight + 3), labelOf(step), slidePlain);
        canvas.text(takeBottom(card, slideLineHeight + 3), stateName(step.state, puzzle), slideBold);
        paintSmallJugs(canvas, puzzle, step.state, card.adjusted(6, 1, -6, -1));
    }
    return true;
}

/// Of a long path, the beginning and the end.
void paintPathAsTable(const Canvas& canvas, const Scene& scene, const QRectF& box) {
    const Path& path = *scene.path;
    const Typeface face = canvas.face();
    const int last = path.moveCount();
    const double moveWidth = face.widthOf(labelOf({.number = last, .move = Move{0, 1}}), slidePlain) + 10;
    const double width =
        moveWidth + face.widthOf(stateName(scene.puzzle().capacity, scene.puzzle()), slideBold) + 12;
    const int columns = std::max(1, static_cast<int>(box.width() / width));
    const int rows =
        std::min(std::max(3, static_cast<int>(box.height() / slideLineHeight)), last / columns + 1);
    const int room = rows * columns;
    const int gapAt = last < room ? room : (room - 1) / 2;
    for (int place = 0; place < std::min(room, last + 1); ++place) {
        const int column = place / rows;
        QRectF line(box.left() + column * box.width() / columns, box.top() + place % rows * slideLineHeight,
                    box.width() / columns, slideLineHeight);
        if (place == gapAt) {
            paintLine(canvas, line, "… " + say(movesText(last + 2 - room)) + " …");
            continue;
        }
        const int number = place < gapAt ? place : last + 1 - room + place;
        const Step step = path.steps(number, number).front();
        paintLine(canvas, takeLeft(line, moveWidth), labelOf(step));
        paintLine(canvas, line, stateName(step.state, scene.puzzle()), slideBold);
    }
}

void paintAmounts(const Canvas& canvas, const Scene& scene, const QRectF& box) {
    QStringList amounts;
    for (const AmountFound& found :
         std::span(scene.truth->amounts).first(std::min<std::size_t>(scene.truth->amounts.size(), 300)))
        amounts << QString::number(found.amount);
    paintParagraph(canvas, box.adjusted(0, 8, 0, 0), amounts.join(", "),
                   {.size = amounts.size() > 30 ? 12 : 24, .bold = true});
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

void paintSolutionSlide(const Canvas& canvas, const SlideFrame& frame, const Scene& scene) {
    const Question& question = *scene.task().question;
    const QString headline = say(question.headline(*scene.truth));
    frame.paintTitle(canvas,
                     headline.isEmpty() ? Tr::tr("The solution") : Tr::tr("The solution: %1").arg(headline));
    QRectF body = frame.body;
    QStringList sentences;
    for (const Scene* side : scene.sides())
        sentences << say(side->comparison.words);
    if (sentences.join(QString()).isEmpty())
        sentences << say(question.explain(*scene.truth));
    if (!scene.rival)
        sentences << say(scene.repetition());
    takeTop(body, paintParagraph(
                      canvas, {body.topLeft(), QSizeF(body.width(), (scene.path ? 3 : 8) * slideLineHeight)},
                      sentences.join(u' ')) +
                      4);
    if (scene.rival) {
        paintScoreTable(canvas, scene, takeTop(body, scoreTableHeight));
        takeTop(body, 3);
    }
    if (scene.path && scene.truth->amounts.empty() && (scene.rival || !scene.solution->isOwnSearch()))
        paintLine(canvas, takeTop(body, slideLineHeight + 1),
                  Tr::tr("%1 finds this path:").arg(say(titleOf(scene.trace().strategy()))), slideBold);
    if (!scene.truth->amounts.empty())
        paintAmounts(canvas, scene, body);
    else if (scene.path && !paintPathAsJugs(canvas, scene, body))
        paintPathAsTable(canvas, scene, body);
}

} // namespace decant
