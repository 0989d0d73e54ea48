#include "gui/export/worksheet/step_sheet.h"

#include "gui/export/worksheet/worksheet_words.h"
#include "gui/model/translate.h"

namespace decant {
namespace {

constexpr double padding = 6;
constexpr TextStyle cellStyle{.size = 12};
constexpr TextStyle headingStyle{.size = 12, .bold = true};

} // namespace

StepSheet::StepSheet(const Solution& solution, const std::vector<StepRow>& rows)
    : headings_(stepHeadings(solution.strategy)) {
    for (int step = 0; step < std::ssize(rows); ++step)
        cells_.push_back(stepCells(solution, rows[step], step));
    if (solution.answerState == 0 || std::ranges::count(rows[1].added, solution.answerState) > 0)
        exampleRows_ = 1;

    const auto widthFor = [&](int column, const QString& widest) {
        const Typeface face = Typeface::documents();
        return std::max(face.widthOf(headings_[column], headingStyle),
                        1.3 * face.widthOf(widest, cellStyle)) +
               2 * padding + 4;
    };
    const Puzzle& puzzle = solution.task.puzzle;
    const double step = widthFor(0, "00");
    const double taken = std::min(widthFor(1, stateName(puzzle.capacity, puzzle)), 160.0);
    const double seen = widthFor(4, "00");
    const double lists = Sheets::width - step - taken - seen;
    widths_ = {step, taken, 0.42 * lists, 0.58 * lists, seen};
}

double StepSheet::heightOf(const QStringList& cells, const TextStyle& style) const {
    double height = 0;
    for (int column = 0; column < cells.size(); ++column)
        height = std::max(height, Sheets::heightOf(cells[column], widths_[column] - 2 * padding, style));
    return height + 8;
}

Drawing StepSheet::rowOf(const QStringList& cells, double height, const TextStyle& style) const {
    return Sheets::block(height, [=, widths = widths_](const Canvas& canvas) {
        QRectF box(0, 0, 0, height);
        for (int column = 0; column < std::ssize(widths); ++column) {
            box = {box.right(), 0, widths[column], height};
            canvas.painter().setPen(QPen(canvas.theme().muted, 0.7));
            canvas.painter().setBrush(style.bold ? QBrush(canvas.theme().tile) : QBrush());
            canvas.painter().drawRect(box);
            canvas.text(box.adjusted(padding, 0, -padding, 0), cells.value(column), style,
                        Qt::AlignVCenter | Qt::TextWordWrap);
        }
    });
}

void StepSheet::add(Sheets& sheets, const Drawing& introduction, const std::vector<Drawing>& rows) const {
    const Drawing head = rowOf(headings_, heightOf(headings_, headingStyle), headingStyle);
    sheets.add({introduction, head, rows[0], rows[1]});
    for (std::size_t n = 2; n < rows.size(); ++n)
        sheets.add(rows[n].size.height() > sheets.roomLeft() ? std::vector{head, rows[n]}
                                                             : std::vector{rows[n]});
}

void StepSheet::addEmpty(Sheets& sheets, const Drawing& introduction) const {
    double height = 0; // one for all rows, with room for handwriting
    for (const QStringList& cells : cells_)
        height = std::max(height, 1.3 * heightOf(cells, cellStyle));
    std::vector<Drawing> rows;
    for (int step = 0; step <= withSpare(static_cast<int>(cells_.size()), 5); ++step)
        rows.push_back(
            rowOf(step < exampleRows_ ? cells_[step] : QStringList{numberText(step)}, height, cellStyle));
    add(sheets, introduction, rows);
}

void StepSheet::addFilled(Sheets& sheets, const Drawing& introduction) const {
    std::vector<Drawing> rows;
    rows.reserve(cells_.size());
    for (const QStringList& cells : cells_)
        rows.push_back(rowOf(cells, heightOf(cells, cellStyle), cellStyle));
    add(sheets, introduction, rows);
}

} // namespace decant
