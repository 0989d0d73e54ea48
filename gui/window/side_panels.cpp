#include "gui/window/side_panels.h"

#include "gui/model/translate.h"
#include "gui/window/parts/parts.h"

#include <QSplitter>

namespace decant {
namespace {

constexpr int gap = 7;

int indexOf(Side side) {
    return side == Left ? 0 : 2;
}

/// A tall, thin button with a chevron that points the way its panel will come.
class UnfoldButton : public QPushButton {
public:
    UnfoldButton(Side side, const QString& id, const QString& name) : side_(side) {
        setObjectName(id);
        setAccessibleName(name);
        setToolTip(name);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        setFixedWidth(20);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        const Canvas canvas(painter, Theme::of(palette()));
        painter.translate(QRectF(rect()).center());
        painter.scale(side_ == Left ? 1 : -1, 1);
        painter.setPen(QPen(canvas.theme().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-2.5, -5.5}, {3, 0}, {-2.5, 5.5}}));
    }

private:
    Side side_;
};

} // namespace

SidePanels::SidePanels(QWidget* left, QWidget* middle, QWidget* right, PanelStates& states)
    : states_(states), splitter_(new QSplitter), panels_{left, right},
      unfoldButtons_{new UnfoldButton(Left, "unfoldLeft", Tr::tr("Show the problem panel")),
                     new UnfoldButton(Right, "unfoldRight", Tr::tr("Show the path panel"))} {
    splitter_->setHandleWidth(gap);
    splitter_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    for (QWidget* widget : {left, middle, right})
        splitter_->addWidget(widget);
    splitter_->setStretchFactor(1, 1);
    splitter_->setCollapsible(1, false);
    setLayout(makeRow({unfoldButtons_[Left], splitter_, unfoldButtons_[Right]}, 0));
    layout()->setContentsMargins({});
    for (const Side side : {Left, Right})
        connect(unfoldButtons_[side], &QPushButton::clicked, this, [this, side] { setOpen(side, true); });
    connect(splitter_, &QSplitter::splitterMoved, this, &SidePanels::followDrag);
    arrange();
}

void SidePanels::setOpen(Side side, bool open) {
    states_[side].isFolded = !open;
    arrange();
}

void SidePanels::holdOpen(Side side, bool held) {
    if (std::exchange(heldOpen_[side], held) == held)
        return;
    splitter_->setCollapsible(indexOf(side), !held);
    arrange();
}

void SidePanels::widen(Side side, int width) {
    widened_[side] = width;
    arrange();
}

void SidePanels::showOnlyMiddle(bool only) {
    showsOnlyMiddle_ = only;
    for (QWidget* panel : panels_)
        panel->setVisible(!only);
    arrange();
}

QSize SidePanels::minimumSizeHint() const {
    return splitter_->minimumSizeHint(); // it counts a folded panel, whose room is enough for the button
}

void SidePanels::arrange() {
    const auto widthOf = [this](Side side) {
        return isOpen(side) ? std::max(states_[side].width, widened_[side]) : 0;
    };
    splitter_->setSizes({widthOf(Left), 1, widthOf(Right)}); // the middle stretches
    refresh();
}

void SidePanels::followDrag() {
    for (const Side side : {Left, Right}) {
        const int width = splitter_->sizes().at(indexOf(side));
        if (canFold(side))
            states_[side].isFolded = width == 0;
        if (width > 0 && widened_[side] > 0)
            widened_[side] = width;
        else if (width > 0)
            states_[side].width = width;
    }
    refresh();
}

void SidePanels::refresh() {
    for (const Side side : {Left, Right}) {
        // A folded panel is only out of sight: keys must not go on reaching its fields.
        const bool hasFocus = panels_[side]->isAncestorOf(window()->focusWidget());
        if (!isOpen(side) && hasFocus)
            splitter_->widget(1)->setFocus();
        panels_[side]->setEnabled(isOpen(side));
        unfoldButtons_[side]->setVisible(!isOpen(side) && !showsOnlyMiddle_);
    }
    Q_EMIT changed();
}

} // namespace decant
