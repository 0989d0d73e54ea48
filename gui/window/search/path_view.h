#pragma once

#include "gui/window/search/marked_table.h"

namespace decant {

/// How the rows of a path look. It never scrolls, and leaves the wheel and the keys to its parent.
class PathView : public MarkedTable {
public:
    static constexpr int rowPixels = 26;

    PathView(QAbstractItemModel* rows, std::function<void(int row)> onChosen);

    /// The most digits that each column may have to hold. The type shrinks until they fit.
    void fitColumns(std::vector<int> digits);
    /// For a screen reader.
    void describeMark(const QString& words);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);

protected:
    void paintText(const Canvas& canvas, QRectF box, int column, const QString& text,
                   TextStyle style) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void layOutColumns();

    std::vector<int> digits_;
    int typeSize_ = 14;
    double moveIndent_ = 0;
    QString placeholder_;
};

} // namespace decant
