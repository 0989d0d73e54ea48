#include "gui/window/parts/row_view.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace decant {

RowView::RowView(int rowHeight) : rowHeight_(rowHeight) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(rowHeight);
    viewport()->setAutoFillBackground(false);
}

int RowView::wholeRows() const {
    return std::max(1, viewport()->height() / rowHeight_);
}

QRectF RowView::rowRect(int row) const {
    return QRect(0, (row - verticalScrollBar()->value()) * rowHeight_, viewport()->width(), rowHeight_);
}

void RowView::refresh(std::optional<int> rowToShow) {
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, std::max(0, rowCount() - wholeRows()));
    bar->setPageStep(wholeRows());
    if (rowToShow) {
        const int context = (wholeRows() - 1) / 3;
        bar->setValue(std::clamp(bar->value(), *rowToShow + context - wholeRows() + 1, *rowToShow - context));
    }
    viewport()->update();
}

void RowView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const Canvas canvas(painter, Theme::of(palette()));
    const int first = verticalScrollBar()->value();
    if (const int last = std::min(first + wholeRows(), rowCount()) - 1; last >= first)
        paintRows(canvas, first, last);
    if (hasFocus())
        canvas.rounded(viewport()->rect(), 4, Qt::transparent, canvas.theme().accent);
}

void RowView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void RowView::mousePressEvent(QMouseEvent* event) {
    const int row = verticalScrollBar()->value() + static_cast<int>(event->position().y()) / rowHeight_;
    if (event->button() == Qt::LeftButton && row >= 0 && row < rowCount())
        clicked(row, event->position());
}

bool RowView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && usesKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

bool RowView::usesKey(int key) const {
    return key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

} // namespace decant
