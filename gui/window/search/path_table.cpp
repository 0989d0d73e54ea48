#include "gui/window/search/path_table.h"

#include "gui/model/translate.h"
#include "gui/window/parts/keys.h"
#include "gui/window/parts/parts.h"
#include "gui/window/search/path_rows.h"
#include "gui/window/search/path_view.h"
#include "solver/puzzle/box.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace decant {

PathTable::PathTable(Playback& playback)
    : playback_(playback), rows_(new PathRows(this)),
      view_(new PathView(rows_, [this](int row) { goToRow(row); })), bar_(new QScrollBar) {
    view_->setObjectName("path");
    view_->setAccessibleName(Tr::tr("Path"));
    bar_->setObjectName("pathScroll");
    setLayout(makeRow({view_, bar_}, 0));
    layout()->setContentsMargins({});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(3 * PathView::rowPixels);
    connect(&playback, &Playback::changed, this, &PathTable::follow);
    connect(bar_, &QScrollBar::valueChanged, this, &PathTable::showRows);
}

int PathTable::rowCount() const {
    const Scene* scene = playback_.scene();
    if (scene != nullptr && scene->game() != nullptr)
        return static_cast<int>(scene->game()->trail.size());
    return scene != nullptr && scene->path ? scene->path->moveCount() + 1 : 0;
}

int PathTable::currentRow() const {
    return playback_.visibleSearch() != nullptr ? playback_.scene()->pathRow() : std::max(0, rowCount() - 1);
}

std::vector<Step> PathTable::steps(int first, int last) const {
    const Scene& scene = *playback_.scene();
    if (scene.game() == nullptr)
        return scene.path->steps(first, last);
    std::vector<Step> rows;
    for (int row = first; row <= last; ++row)
        rows.push_back(stepBetween(scene.puzzle(), row, scene.game()->trail[std::max(0, row - 1)],
                                   scene.game()->trail[row]));
    return rows;
}

int PathTable::wholeRows() const {
    return std::max(1, height() / PathView::rowPixels - 1); // one is the header
}

std::vector<int> PathTable::columnDigits() const {
    constexpr int moveDigits = 11;
    const auto digitsOf = [](std::int64_t number) {
        return static_cast<int>(QString::number(number).size());
    };
    const Puzzle& puzzle = playback_.scene()->puzzle();
    const State most = boxOf(puzzle).high;
    std::vector<int> digits{digitsOf(rowCount()), moveDigits};
    for (int jug = 0; jug < puzzle.jugCount; ++jug)
        digits.push_back(digitsOf(most[jug]) + 1);
    return digits;
}

QString PathTable::placeholder() const {
    if (playback_.scene() == nullptr)
        return {};
    if (!playback_.scene()->shows().answer)
        return Tr::tr(
            "The path appears when the search returns. Click a state that it has seen for the path to that one.");
    return playback_.scene()->truth->answer == unreachable
               ? Tr::tr("No path leads to the goal. Click any state to see the path to it.")
               : Tr::tr("Click any state to see the path to it.");
}

void PathTable::follow() {
    const int row = currentRow();
    {
        const QSignalBlocker quiet(bar_); // or the rows would be made for each change to it
        scrollRows(*bar_, rowCount(), wholeRows(), row);
    }
    bar_->setVisible(bar_->maximum() > 0);
    showRows();
    view_->describeMark(
        rowCount() == 0
            ? placeholder()
            : PathRows::cellsOf(steps(row, row).front(), playback_.scene()->puzzle().jugCount).join(", "));
}

void PathTable::showRows() {
    if (rowCount() == 0) {
        rows_->setSteps({}, 0);
        view_->fitColumns({});
        view_->setPlaceholder(placeholder());
        return;
    }
    const int first = bar_->value();
    rows_->setSteps(steps(first, std::min(first + wholeRows(), rowCount()) - 1),
                    playback_.scene()->puzzle().jugCount);
    view_->fitColumns(columnDigits());
    view_->markRow(currentRow() - first);
}

void PathTable::goToRow(int rowInSight) {
    playback_.goToPathRow(bar_->value() + rowInSight);
    showRows(); // in a game the cursor stays, and so must the selection
}

bool PathTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isPagingKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PathTable::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void PathTable::keyPressEvent(QKeyEvent* event) {
    if (isPagingKey(*event))
        bar_->event(event);
    else
        event->ignore();
}

void PathTable::wheelEvent(QWheelEvent* event) {
    bar_->event(event);
}

} // namespace decant
