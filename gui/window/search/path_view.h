#pragma once

#include "gui/pictures/canvas.h"

#include <QTableView>

namespace decant {

/// How the rows of a path look. It never scrolls, and leaves the wheel and the keys to its parent.
class PathView : public QTableView {
public:
    static constexpr int rowPixels = 26;

    explicit PathView(QAbstractItemModel* rows);

    /// The most digits that each column may have to hold. The type shrinks until they fit.
    void fitColumns(std::vector<int> digits);
    /// Selects a row and greys those after it. It may be above or below the rows in sight.
    void markRow(int row);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    /// The selection follows the cursor of the search, not the pointer.
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;

private:
    class Cells;
    class Titles;

    void layOutColumns();
    void paintText(const Canvas& canvas, QRectF box, int column, const QString& text, TextStyle style) const;

    std::vector<int> digits_;
    int typeSize_ = 14;
    double moveIndent_ = 0;
    int markedRow_ = 0;
    QString placeholder_;
};

} // namespace decant
