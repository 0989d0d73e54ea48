#pragma once

#include "gui/pictures/canvas.h"

#include <QAbstractScrollArea>

namespace decant {

/// Any number of short labels in rows, each made only when it is drawn: a frontier, a quiz's choices,
/// or an answer's amounts.
class ChipList : public QAbstractScrollArea {
public:
    static constexpr int rowHeight = 31;

    enum class Look { Queue, Choices, Answer };

    struct Contents {
        int count = 0;
        QString widest{};
        std::function<QString(int)> label{};
        std::function<void(int)> choose{};
        std::optional<int> chosen{};
        int firstId = 0; ///< Another id at the front is another list, which is shown from its start.
    };

    explicit ChipList(Look look);

    void setContents(Contents contents);
    int rowsAt(int width) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columnsAt(int width) const;
    int wholeRows() const;
    /// How far along the list a key moves the choice; 0 if it is no arrow or there is nothing to choose.
    int strideOf(const QKeyEvent& event) const;
    void refresh(std::optional<int> rowToShow = std::nullopt);
    void paintChip(const Canvas& canvas, int n, const QRectF& box) const;

    Look look_;
    Contents contents_;
    double pitch_ = 1;
};

} // namespace decant
