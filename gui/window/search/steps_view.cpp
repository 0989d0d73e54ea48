#include "gui/window/search/steps_view.h"

#include "gui/model/translate.h"
#include "gui/window/search/step_rows.h"
#include "solver/puzzle/box.h"

namespace decant {
namespace {

constexpr int rowPixels = 24;
constexpr int typeSize = 13;

} // namespace

StepsView::StepsView(Playback& playback)
    : MarkedTable(rowPixels, [this](int row) { goToRow(row); }), playback_(playback),
      rows_(new StepRows(this)) {
    setObjectName("steps");
    setAccessibleName(Tr::tr("Steps"));
    QTableView::setModel(rows_);
    setFocusPolicy(Qt::NoFocus); // the arrows step the search, and so move through its rows
    setMinimumHeight(3 * rowPixels);
    connect(&playback, &Playback::changed, this, &StepsView::follow);
}

void StepsView::goToRow(int row) {
    playback_.setStepSize(std::max(playback_.stepSize(), StepSize::ByState)); // a layer has many rows
    const Scene& scene = *playback_.scene();
    const bool isGoal = row > 0 && scene.trace().takenAt(row - 1) == scene.solution->decidingState &&
                        scene.task().question->returnsEarly();
    playback_.goTo(isGoal ? Steps(*scene.solution, scene.stepSize).answer() : scene.steps().after(row));
}

void StepsView::paintText(const Canvas& canvas, QRectF box, int /*column*/, const QString& text,
                          TextStyle style) const {
    style.size = typeSize;
    const QString shown =
        QFontMetricsF(canvas.face().fontOf(style)).elidedText(text, Qt::ElideRight, box.width() - 7);
    canvas.text(box.adjusted(7, 0, 20, 0), shown, style, Qt::AlignLeft | Qt::AlignVCenter);
}

void StepsView::follow() {
    // Hidden, it costs nothing for each step, and keeps no rows that a screen reader should no longer find.
    const Scene* scene = isVisible() ? playback_.visibleSearch() : nullptr;
    rows_->follow(scene);
    if (scene == nullptr)
        return;
    const Puzzle& puzzle = scene->puzzle();
    const auto widthOf = [](const QString& text) {
        return qRound(Typeface::screen().widthOf(text, {.size = typeSize, .bold = true})) + 14;
    };
    const bool isWide = viewport()->width() >= 440;
    const int number = widthOf(QString::number(rows_->rowCount({})));
    const int taken = std::max(widthOf(stateName(boxOf(puzzle).high, puzzle)), widthOf(Tr::tr("Taken")));
    const int seen = isWide ? 52 : 0;
    const int rest = viewport()->width() - number - taken - seen;
    const int added = isWide ? rest * 2 / 5 : 0;
    const std::array widths{number, taken, added, rest - added, seen};
    for (int column = 0; column < StepRows::ColumnCount; ++column) {
        setColumnHidden(column, widths[column] <= 0);
        setColumnWidth(column, widths[column]);
    }
    scrollTo(rows_->index(std::min(StepRows::cursorRow(*scene), rows_->rowCount({}) - 1), 0));
    markRow(StepRows::cursorRow(*scene));
}

void StepsView::showEvent(QShowEvent* /*event*/) {
    follow();
}

void StepsView::hideEvent(QHideEvent* /*event*/) {
    rows_->follow(nullptr);
}

void StepsView::resizeEvent(QResizeEvent* event) {
    MarkedTable::resizeEvent(event);
    follow();
}

} // namespace decant
