#include "gui/window/search/path_view.h"

#include "gui/window/search/path_rows.h"

#include <QAccessible>
#include <QKeyEvent>

#include <cassert>
#include <numeric>

namespace decant {
namespace {

constexpr double sideMargin = 6;

} // namespace

PathView::PathView(QAbstractItemModel* rows, std::function<void(int row)> onChosen)
    : MarkedTable(rowPixels, std::move(onChosen)) {
    QTableView::setModel(rows);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PathView::fitColumns(std::vector<int> digits) {
    assert(std::ssize(digits) == model()->columnCount());
    digits_ = std::move(digits);
    layOutColumns();
}

void PathView::layOutColumns() {
    const double digits = std::accumulate(digits_.begin(), digits_.end(), 1.0);
    const double room = viewport()->width() - 2 * sideMargin;
    constexpr double digitPerPixel = 0.61;
    typeSize_ = std::clamp(static_cast<int>(room / digits / digitPerPixel), 9, 14);
    const double digit = std::min(room / digits, typeSize_ * digitPerPixel);
    const double spare = (room - digits * digit) / std::max(1.0, static_cast<double>(digits_.size()));
    moveIndent_ = digit + spare;

    double right = 0;
    int left = 0;
    for (int column = 0; column < std::ssize(digits_); ++column) {
        right += digits_[column] * digit + (column == PathRows::NumberColumn ? sideMargin : spare);
        right += column == PathRows::MoveColumn ? moveIndent_ : 0;
        right += column + 1 == std::ssize(digits_) ? sideMargin : 0;
        setColumnWidth(column, qRound(right) - left);
        left = qRound(right);
    }
}

void PathView::paintText(const Canvas& canvas, QRectF box, int column, const QString& text,
                         TextStyle style) const {
    const bool isMove = column == PathRows::MoveColumn;
    box.adjust(isMove ? moveIndent_ : 0, 0, column + 1 == model()->columnCount() ? -sideMargin : 0, 0);
    style.size = typeSize_;
    canvas.text(box, text, style, Qt::AlignVCenter | (isMove ? Qt::AlignLeft : Qt::AlignRight));
}

void PathView::describeMark(const QString& words) {
    if (words == accessibleDescription())
        return;
    setAccessibleDescription(words);
    if (!hasFocus() || !currentIndex().isValid())
        return;
    // Qt tells of a mark that moves, but not of rows that scroll under it.
    const QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(this)->tableInterface();
    QAccessibleEvent event(table->cellAt(currentIndex().row(), currentIndex().column()),
                           QAccessible::NameChanged);
    QAccessible::updateAccessibility(&event);
}

void PathView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void PathView::paintEvent(QPaintEvent* event) {
    MarkedTable::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    const Canvas canvas(painter, Theme::of(palette()));
    canvas.text(viewport()->rect().adjusted(8, 0, -8, -rowPixels), placeholder_,
                {.size = 13, .colour = canvas.theme().muted}, Qt::AlignCenter | Qt::TextWordWrap);
}

void PathView::resizeEvent(QResizeEvent* event) {
    layOutColumns();
    MarkedTable::resizeEvent(event);
}

void PathView::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

void PathView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace decant
