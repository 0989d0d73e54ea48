#pragma once

#include "gui/pictures/canvas.h"

#include <QTableView>

namespace decant {

/// A plain table in which one row is marked and those after it are grey. The mark is also its selection,
/// which is how a screen reader finds it.
class MarkedTable : public QTableView {
public:
    /// The user chooses a row with a click or through a screen reader. That moves the mark only if the owner
    /// then marks it.
    MarkedTable(int rowHeight, std::function<void(int row)> onChosen);

    /// It may be above or below the rows that there are.
    void markRow(int row);

protected:
    /// Of a cell or a title. The style has its colour and weight, but no size.
    virtual void paintText(const Canvas& canvas, QRectF box, int column, const QString& text,
                           TextStyle style) const = 0;

    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    /// The selection follows the mark, not the pointer.
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;

private:
    class Cells;
    class Titles;

    std::function<void(int row)> onChosen_;
    int markedRow_ = 0;
};

} // namespace decant
