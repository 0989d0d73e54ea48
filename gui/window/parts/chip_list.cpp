#include "gui/window/parts/chip_list.h"

#include "gui/window/parts/accessible_chips.h"
#include "gui/window/parts/keys.h"
#include "gui/window/parts/parts.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace decant {
namespace {

constexpr double gap = 5;
constexpr TextStyle answerStyle{.size = 16, .bold = true};

} // namespace

ChipList::ChipList(Look look) : look_(look), accessible_(new AccessibleChips(this)) {
    QAccessible::registerAccessibleInterface(accessible_);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(rowHeight);
    viewport()->setAutoFillBackground(false);
}

void ChipList::setContents(Contents contents) {
    if (contents.firstId != contents_.firstId)
        verticalScrollBar()->setValue(0);
    // A queue is read from its front, unless the user is walking along it.
    const bool showsChoice = contents.chosen != contents_.chosen &&
                             (look_ == Look::Answer || (hasFocus() && contents.firstId == contents_.firstId));
    contents_ = std::move(contents);
    pitch_ = gap + (look_ != Look::Answer ? Typeface::screen().chipWidth(contents_.widest)
                                          : Typeface::screen().widthOf(contents_.widest, answerStyle) + 16);
    refresh(showsChoice && contents_.chosen
                ? std::optional(*contents_.chosen / columnsAt(viewport()->width()))
                : std::nullopt);
}

int ChipList::columnsAt(int width) const {
    return std::max(1, static_cast<int>((width + gap) / pitch_));
}

int ChipList::rowsAt(int width) const {
    return (contents_.count + columnsAt(width) - 1) / columnsAt(width);
}

int ChipList::wholeRows() const {
    return std::max(1, viewport()->height() / rowHeight);
}

int ChipList::firstInSight() const {
    return verticalScrollBar()->value() * columnsAt(viewport()->width());
}

int ChipList::placeCount() const {
    return std::clamp(contents_.count - firstInSight(), 0, wholeRows() * columnsAt(viewport()->width()));
}

QRectF ChipList::boxAt(int place) const {
    const int columns = columnsAt(viewport()->width());
    const int row = place / columns;
    return {QPointF(place % columns * pitch_, row * rowHeight + 2),
            QSizeF(std::min<double>(pitch_ - gap, viewport()->width()), Canvas::chipHeight + 1)};
}

std::optional<int> ChipList::placeAt(QPointF point) const {
    for (int place = 0; place < placeCount(); ++place) {
        if (boxAt(place).adjusted(0, -2, gap, 4).contains(point)) // with the gaps around it
            return place;
    }
    return std::nullopt;
}

std::optional<int> ChipList::chosenPlace() const {
    const int place = contents_.chosen.value_or(-1) - firstInSight();
    return place >= 0 && place < placeCount() ? std::optional(place) : std::nullopt;
}

void ChipList::choose(int n) const {
    const std::function<void(int)> onChosen = contents_.choose; // a copy: choosing replaces the contents
    onChosen(n);
}

void ChipList::refresh(std::optional<int> rowToShow) {
    scrollRows(*verticalScrollBar(), rowsAt(viewport()->width()), wholeRows(), rowToShow);
    viewport()->update();
    accessible_->noteChange();
}

void ChipList::paintChip(const Canvas& canvas, int place) const {
    const Theme& theme = canvas.theme();
    const QRectF box = boxAt(place);
    const QString label = labelAt(place);
    const bool isChosen = place == chosenPlace();
    if (look_ == Look::Choices) {
        canvas.chip(box, label, theme.faint, theme.tile);
        return;
    }
    if (look_ == Look::Queue) {
        canvas.chip(box, label, isChosen ? theme.accent : theme.hot,
                    isChosen ? theme.accentSoft : theme.hotSoft);
        return;
    }
    TextStyle style = answerStyle;
    style.colour = isChosen ? inkOn(theme.accent) : theme.accent;
    canvas.rounded(box, 5, isChosen ? theme.accent : theme.card);
    canvas.text(box, label, style);
}

void ChipList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const Canvas canvas(painter, Theme::of(palette()));
    for (int place = 0; place < placeCount(); ++place)
        paintChip(canvas, place);
    if (hasFocus())
        canvas.rounded(viewport()->rect(), 4, Qt::transparent, canvas.theme().accent);
}

void ChipList::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void ChipList::scrollContentsBy(int /*dx*/, int /*dy*/) {
    viewport()->update();
    accessible_->noteChange();
}

void ChipList::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> place = placeAt(event->position());
        place && event->button() == Qt::LeftButton)
        chooseAt(*place);
}

int ChipList::strideOf(const QKeyEvent& event) const {
    const int columns = columnsAt(viewport()->width());
    const QHash<int, int> strides{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    return contents_.count > 0 ? strides.value(event.key()) : 0;
}

bool ChipList::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QAbstractScrollArea::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    event->setAccepted(strideOf(key) != 0 || isPagingKey(key)); // which keeps it from the commands
    return true;
}

void ChipList::keyPressEvent(QKeyEvent* event) {
    const int stride = strideOf(*event);
    if (stride == 0) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const int wanted = contents_.chosen ? *contents_.chosen + stride : 0;
    choose(std::clamp(wanted, 0, contents_.count - 1));
}

} // namespace decant
