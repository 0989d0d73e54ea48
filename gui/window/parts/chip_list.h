#pragma once

#include "gui/window/parts/row_view.h"

namespace decant {

/// Any number of short labels in rows, each made only when it is drawn: the queue, or an answer's amounts.
class ChipList : public RowView {
public:
    static constexpr int rowHeight = 31;

    enum class Look { Queue, Answer };

    struct Contents {
        int count = 0;
        QString widest{};
        std::function<QString(int)> label{};
        std::function<void(int)> choose{};
        std::optional<int> chosen{};
    };

    explicit ChipList(Look look);

    void setContents(Contents contents);
    int rowsAt(int width) const;

protected:
    int rowCount() const override { return rowsAt(viewport()->width()); }
    void paintRows(const Canvas& canvas, int first, int last) const override;
    void clicked(int row, QPointF position) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool usesKey(int key) const override;

private:
    int columnsAt(int width) const;

    Look look_;
    Contents contents_;
    double pitch_ = 1;
};

} // namespace decant
