#pragma once

#include <QWidget>

#include <array>

class QPushButton;
class QSplitter;

namespace decant {

enum Side { Left, Right };

struct PanelState {
    int width = 0; ///< When open, and if the window has the room.
    bool isFolded = false;
};

using PanelStates = std::array<PanelState, 2>;

/// A panel on each side of a middle. Each can be dragged wider, narrower or shut, and a folded one leaves a
/// button at the edge that brings it back.
class SidePanels : public QWidget {
    Q_OBJECT

public:
    /// Keeps the states up to date; they must outlive it.
    SidePanels(QWidget* left, QWidget* middle, QWidget* right, PanelStates& states);

    bool isOpen(Side side) const { return !states_[side].isFolded || heldOpen_[side]; }
    void setOpen(Side side, bool open);
    bool canFold(Side side) const { return !heldOpen_[side] && !showsOnlyMiddle_; }
    /// For a while, and without forgetting whether it was folded.
    void holdOpen(Side side, bool held);
    /// For a while, and without forgetting its own width; 0 ends that.
    void widen(Side side, int width);
    void showOnlyMiddle(bool only);

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void changed();

private:
    void arrange();
    void followDrag();
    void refresh();

    PanelStates& states_;
    QSplitter* splitter_;
    std::array<QWidget*, 2> panels_;
    std::array<QPushButton*, 2> unfoldButtons_;
    std::array<bool, 2> heldOpen_{};
    std::array<int, 2> widened_{};
    bool showsOnlyMiddle_ = false;
};

} // namespace decant
