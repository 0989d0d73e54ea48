#include "gui/window/search/path_view.h"

#include "gui/window/search/path_rows.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <cassert>
#include <numeric>

namespace decant {
namespace {

constexpr double sideMargin = 6;

} // namespace

class PathView::Cells : public QStyledItemDelegate {
public:
    explicit Cells(PathView& view) : QStyledItemDelegate(&view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Canvas canvas(*painter, Theme::of(option.palette));
        const Theme& theme = canvas.theme();
        view_.paintText(canvas, option.rect, index.column(), index.data().toString(),
                        {.colour = index.row() > view_.markedRow_ ? theme.muted : theme.text,
                         .bold = index.row() == view_.markedRow_});
    }

private:
    const PathView& view_;
};

class PathView::Titles : public QHeaderView {
public:
    explicit Titles(PathView& view) : QHeaderView(Qt::Horizontal, &view), view_(view) {
        setFixedHeight(rowPixels);
        setMinimumSectionSize(0);
        setSectionResizeMode(Fixed);
        viewport()->setAutoFillBackground(false);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(viewport());
        const Canvas canvas(painter, Theme::of(palette()));
        for (int column = 0; column < count(); ++column) {
            view_.paintText(canvas, QRect(sectionPosition(column), 0, sectionSize(column), rowPixels - 2),
                            column, model()->headerData(column, Qt::Horizontal).toString(),
                            {.colour = canvas.theme().muted});
        }
        painter.fillRect(QRect(0, rowPixels - 3, length(), 1), canvas.theme().border);
    }

private:
    const PathView& view_;
};

PathView::PathView(QAbstractItemModel* rows) {
    setHorizontalHeader(new Titles(*this));
    setItemDelegate(new Cells(*this));
    QTableView::setModel(rows);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(rowPixels);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    QPalette colours;
    colours.setColor(QPalette::Highlight, Qt::transparent); // the selected row has a rounded mark instead
    setPalette(colours);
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

void PathView::markRow(int row) {
    markedRow_ = row;
    selectionModel()->setCurrentIndex(model()->index(row, PathRows::MoveColumn),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    viewport()->update();
}

void PathView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void PathView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const Canvas canvas(painter, Theme::of(palette()));
    const Theme& theme = canvas.theme();
    if (model()->rowCount() == 0) {
        canvas.text(viewport()->rect().adjusted(8, 0, -8, -rowPixels), placeholder_,
                    {.size = 13, .colour = theme.muted}, Qt::AlignCenter | Qt::TextWordWrap);
    }
    if (model()->hasIndex(markedRow_, 0))
        canvas.rounded(QRect(0, markedRow_ * rowPixels, viewport()->width(), rowPixels), 4, theme.accentSoft);
    if (hasFocus())
        canvas.rounded(viewport()->rect(), 4, Qt::transparent, theme.accent);
    painter.end();
    QTableView::paintEvent(event);
}

void PathView::resizeEvent(QResizeEvent* event) {
    layOutColumns();
    QTableView::resizeEvent(event);
}

void PathView::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

void PathView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QItemSelectionModel::SelectionFlags PathView::selectionCommand(const QModelIndex& /*index*/,
                                                               const QEvent* /*event*/) const {
    return QItemSelectionModel::NoUpdate;
}

} // namespace decant
