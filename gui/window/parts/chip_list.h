#pragma once

#include "gui/pictures/canvas.h"

#include <QAbstractScrollArea>

namespace decant {

class AccessibleChips;

/// Any number of short labels in rows, each made only when it is drawn: a frontier, a quiz's choices,
/// or an answer's amounts.
class ChipList : public QAbstractScrollArea {
    Q_OBJECT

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

    // A place is the number of a chip among those in sight.

    int placeCount() const;
    /// In the viewport.
    QRectF boxAt(int place) const;
    std::optional<int> placeAt(QPointF point) const;
    QString labelAt(int place) const { return contents_.label(firstInSight() + place); }
    /// None too if the chosen chip is out of sight.
    std::optional<int> chosenPlace() const;
    void chooseAt(int place) const { choose(firstInSight() + place); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columnsAt(int width) const;
    int wholeRows() const;
    int firstInSight() const;
    void choose(int n) const;
    /// How far along the list a key moves the choice; 0 if it is no arrow or there is nothing to choose.
    int strideOf(const QKeyEvent& event) const;
    void refresh(std::optional<int> rowToShow = std::nullopt);
    void paintChip(const Canvas& canvas, int place) const;

    Look look_;
    AccessibleChips* accessible_; ///< Qt owns it.
    Contents contents_;
    double pitch_ = 1;
};

} // namespace decant
