#pragma once

#include "gui/pictures/canvas.h"

#include <QAbstractScrollArea>

namespace decant {

/// A window onto rows of equal height. Qt's item views keep something for every row, which at twenty million
/// rows costs more memory than the path itself and a visible pause.
class RowView : public QAbstractScrollArea {
public:
    explicit RowView(int rowHeight);

protected:
    virtual int rowCount() const = 0;
    /// Both rows included.
    virtual void paintRows(const Canvas& canvas, int first, int last) const = 0;
    virtual void clicked(int row, QPointF position) = 0;

    /// Call when the rows have changed. Scrolls as little as will show the given row.
    void refresh(std::optional<int> rowToShow = std::nullopt);
    QRectF rowRect(int row) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    /// Such a key is kept from the commands.
    virtual bool usesKey(int key) const;

private:
    int wholeRows() const;

    int rowHeight_;
};

} // namespace decant
