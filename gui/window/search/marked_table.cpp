#include "gui/window/search/marked_table.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace decant {

class MarkedTable::Cells : public QStyledItemDelegate {
public:
    explicit Cells(MarkedTable& table) : QStyledItemDelegate(&table), table_(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Canvas canvas(*painter, Theme::of(option.palette));
        const Theme& theme = canvas.theme();
        table_.paintText(canvas, option.rect, index.column(), index.data().toString(),
                         {.colour = index.row() > table_.markedRow_ ? theme.muted : theme.text,
                          .bold = index.row() == table_.markedRow_});
    }

private:
    const MarkedTable& table_;
};

class MarkedTable::Titles : public QHeaderView {
public:
    explicit Titles(MarkedTable& table) : QHeaderView(Qt::Horizontal, &table), table_(table) {
        setMinimumSectionSize(0);
        setSectionResizeMode(Fixed);
        viewport()->setAutoFillBackground(false);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(viewport());
        const Canvas canvas(painter, Theme::of(palette()));
        for (int column = 0; column < count(); ++column) {
            if (isSectionHidden(column))
                continue;
            table_.paintText(canvas, QRect(sectionPosition(column), 0, sectionSize(column), height() - 2),
                             column, model()->headerData(column, Qt::Horizontal).toString(),
                             {.colour = canvas.theme().muted});
        }
        painter.fillRect(QRect(0, height() - 3, length(), 1), canvas.theme().border);
    }

private:
    const MarkedTable& table_;
};

MarkedTable::MarkedTable(int rowHeight, std::function<void(int row)> onChosen)
    : onChosen_(std::move(onChosen)) {
    setHorizontalHeader(new Titles(*this));
    horizontalHeader()->setFixedHeight(rowHeight);
    setItemDelegate(new Cells(*this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    QPalette colours;
    colours.setColor(QPalette::Highlight, Qt::transparent); // the selected row has a rounded mark instead
    setPalette(colours);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { onChosen_(index.row()); });
}

void MarkedTable::markRow(int row) {
    markedRow_ = row;
    selectionModel()->setCurrentIndex(model()->index(row, 1), // the first column only numbers the rows
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    viewport()->update();
}

void MarkedTable::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const Canvas canvas(painter, Theme::of(palette()));
    const Theme& theme = canvas.theme();
    if (model()->hasIndex(markedRow_, 0))
        canvas.rounded(QRect(0, rowViewportPosition(markedRow_), viewport()->width(), rowHeight(markedRow_)),
                       4, theme.accentSoft);
    if (hasFocus())
        canvas.rounded(viewport()->rect(), 4, Qt::transparent, theme.accent);
    painter.end();
    QTableView::paintEvent(event);
}

void MarkedTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!selected.isEmpty() && selected.first().top() != markedRow_)
        onChosen_(selected.first().top());
}

QItemSelectionModel::SelectionFlags MarkedTable::selectionCommand(const QModelIndex& /*index*/,
                                                                  const QEvent* /*event*/) const {
    return QItemSelectionModel::NoUpdate;
}

} // namespace decant
