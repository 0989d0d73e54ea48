#include "gui/export/worksheet/worksheet.h"

#include "gui/export/bare_figure.h"
#include "gui/export/encoders.h"
#include "gui/export/worksheet/step_sheet.h"
#include "gui/export/worksheet/worksheet_words.h"
#include "gui/model/translate.h"
#include "gui/pictures/tree/tree_words.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

constexpr TextStyle titleStyle{.size = 22, .bold = true};
constexpr TextStyle taskStyle{.size = 13, .bold = true};
constexpr double gap = 16;

std::vector<StepRow> rowsThatFit(const Solution& solution) {
    if (!isStepTableWhole(solution) || stepRowCount(solution) > mostWorksheetSteps + 1) {
        throw Error(
            Message::tr(
                "A worksheet holds at most %1 steps, and this search takes more. Try smaller jugs or a nearer goal.")
                .arg(mostWorksheetSteps));
    }
    std::vector<StepRow> rows = stepRows(solution);
    if (std::ranges::max(rows, {}, &StepRow::frontierSize).frontierSize > longestWorksheetFrontier) {
        throw Error(
            Message::tr(
                "A worksheet has room for %1 waiting states, and this search has more. Try fewer jugs or a nearer goal.")
                .arg(longestWorksheetFrontier));
    }
    return rows;
}

/// One search alone, at its start, with only what it knows.
Scene sceneAtStart(Scene scene) {
    scene.rival = nullptr;
    scene.mode = {};
    scene.step = 0;
    scene.setHidesFuture(true);
    scene.setStepSize(StepSize::ByState);
    scene.selectAnswer();
    return scene;
}

Drawing figureFor(const Scene& scene, double mostHeight) {
    const Theme theme = Theme::light().forHall();
    const Drawing figure = bareFigure(scene, {&theme}, Typeface::documents());
    return figure.scaled(std::min(1.15, figure.scaleToFit({Sheets::width, mostHeight})));
}

Drawing emptyTree(const Puzzle& puzzle, int layers, double mostHeight) {
    const double row = std::min(64.0, mostHeight / layers);
    return Sheets::block(layers * row, [=](const Canvas& canvas) {
        for (int layer = 0; layer < layers; ++layer) {
            const QRectF band(0, layer * row, Sheets::width, row);
            canvas.text(band, layerName(layer), {.size = 12, .colour = canvas.theme().muted},
                        Qt::AlignLeft | Qt::AlignVCenter);
            canvas.painter().setPen(QPen(canvas.theme().faint, 0.7, Qt::DashLine));
            canvas.painter().drawLine(band.bottomLeft(), band.bottomRight());
        }
        const QString start = stateName(puzzle.start, puzzle);
        const double width = canvas.face().chipWidth(start);
        canvas.chip({(Sheets::width - width) / 2, (row - Canvas::chipHeight) / 2, width, Canvas::chipHeight},
                    start, canvas.theme().text, Qt::white);
    });
}

Drawing lineToWriteOn(const QString& label) {
    return Sheets::block(34, [label](const Canvas& canvas) {
        canvas.label({0, 22}, label, Sheets::body);
        canvas.painter().setPen(QPen(canvas.theme().muted, 0.7));
        const double left = label.isEmpty() ? 0 : canvas.face().widthOf(label, Sheets::body) + 10;
        canvas.painter().drawLine(QLineF(left, 28, Sheets::width, 28));
    });
}

Drawing taskNumbered(int number, const QString& words) {
    return Sheets::paragraph(numberText(number) + ". " + words, taskStyle);
}

void addQuestions(Sheets& sheets, const Scene& start, const StepSheet& table, int layers) {
    sheets.add({lineToWriteOn(Tr::tr("Name"))});
    sheets.skip(gap);
    sheets.add({Sheets::paragraph(worksheetQuestion(*start.solution), {.size = 15}),
                Sheets::paragraph(worksheetRules(*start.solution))});
    sheets.skip(gap / 2);
    sheets.add({taskNumbered(1, pictureInstruction(start.view))});
    const double room = sheets.roomLeft() - 1;
    sheets.add({start.view == View::Tree ? emptyTree(start.puzzle(), withSpare(layers, 4), room)
                                         : figureFor(start, room)});
    sheets.turnPage();
    table.addEmpty(sheets, taskNumbered(2, tableInstruction(start.task())));
    sheets.skip(gap);
    sheets.add({taskNumbered(3, Tr::tr("Follow the parents back to write the path, and give the answer.")),
                lineToWriteOn(Tr::tr("Path")), lineToWriteOn({}), lineToWriteOn(Tr::tr("Answer"))});
}

void addAnswers(Sheets& sheets, const Scene& end, const StepSheet& table) {
    sheets.add({taskNumbered(1, pictureInstruction(end.view))});
    sheets.add({figureFor(end, end.view == View::Tree ? sheets.roomLeft() - 1 : 0.42 * Sheets::height)});
    sheets.skip(gap);
    table.addFilled(sheets, taskNumbered(2, Tr::tr("The steps")));
    sheets.skip(gap);
    sheets.add({taskNumbered(3, Tr::tr("The path and the answer")), Sheets::paragraph(pathInWords(end)),
                Sheets::paragraph(answerInWords(end))});
}

} // namespace

Worksheet worksheetOf(const Scene& scene) {
    const StepSheet table(*scene.solution, rowsThatFit(*scene.solution));
    const Scene start = sceneAtStart(scene);
    Scene end = start;
    end.moveTo(Bookmark::ofAnswer());
    const int layers = end.tree->countAt(end.moment);
    if (scene.view == View::Tree && layers > mostFigureRows) {
        throw Error(
            Message::tr("A worksheet has room for a tree of %1 layers, and this one has %2. Choose the grid.")
                .arg(mostFigureRows)
                .arg(layers));
    }

    const QString search = say(titleOf(scene.trace().strategy()));
    Sheets sheets;
    sheets.add({Sheets::paragraph(Tr::tr("%1 search by hand").arg(search), titleStyle)});
    addQuestions(sheets, start, table, layers);
    const int questionPages = sheets.pageCount();
    sheets.turnPage();
    sheets.add({Sheets::paragraph(Tr::tr("%1 search: the answers").arg(search), titleStyle)});
    addAnswers(sheets, end, table);
    return {sheets.pages(titleFor(scene)), questionPages};
}

} // namespace decant
