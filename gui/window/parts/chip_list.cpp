#include "gui/window/parts/chip_list.h"

#include <QKeyEvent>

namespace decant {
namespace {

constexpr double gap = 5;
constexpr TextStyle answerStyle{.size = 16, .bold = true};

} // namespace

ChipList::ChipList(Look look) : RowView(rowHeight), look_(look) {}

void ChipList::setContents(Contents contents) {
    const bool choiceMoved = contents.chosen != contents_.chosen;
    contents_ = std::move(contents);
    pitch_ = gap + (look_ == Look::Queue ? Typeface::screen().chipWidth(contents_.widest)
                                         : Typeface::screen().widthOf(contents_.widest, answerStyle) + 16);
    refresh(choiceMoved && contents_.chosen
                ? std::optional(*contents_.chosen / columnsAt(viewport()->width()))
                : std::nullopt);
}

int ChipList::columnsAt(int width) const {
    return std::max(1, static_cast<int>((width + gap) / pitch_));
}

int ChipList::rowsAt(int width) const {
    return (contents_.count + columnsAt(width) - 1) / columnsAt(width);
}

void ChipList::paintRows(const Canvas& canvas, int first, int last) const {
    const Theme& theme = canvas.theme();
    const int columns = columnsAt(viewport()->width());
    for (int n = first * columns; n < std::min((last + 1) * columns, contents_.count); ++n) {
        const QRectF row = rowRect(n / columns);
        const QRectF box(n % columns * pitch_, row.top() + 2, std::min(pitch_ - gap, row.width()),
                         Canvas::chipHeight + 1);
        const bool isChosen = n == contents_.chosen;
        if (look_ == Look::Queue) {
            canvas.chip(box, contents_.label(n), isChosen ? theme.accent : theme.hot,
                        isChosen ? theme.accentSoft : theme.hotSoft);
            continue;
        }
        TextStyle style = answerStyle;
        style.colour = isChosen ? inkOn(theme.accent) : theme.accent;
        canvas.rounded(box, 5, isChosen ? theme.accent : theme.card);
        canvas.text(box, contents_.label(n), style);
    }
}

void ChipList::clicked(int row, QPointF position) {
    const int columns = columnsAt(viewport()->width());
    const auto column = static_cast<int>(position.x() / pitch_);
    if (column >= 0 && column < columns && row * columns + column < contents_.count)
        std::function(contents_.choose)(row * columns + column); // a copy: choosing replaces the contents
}

bool ChipList::usesKey(int key) const {
    return RowView::usesKey(key) || (contents_.count > 0 && key >= Qt::Key_Left && key <= Qt::Key_Down);
}

void ChipList::keyPressEvent(QKeyEvent* event) {
    const int columns = columnsAt(viewport()->width());
    const QHash<int, int> moves{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    if (!moves.contains(event->key()) || contents_.count == 0) {
        RowView::keyPressEvent(event);
        return;
    }
    const int wanted = contents_.chosen ? *contents_.chosen + moves[event->key()] : 0;
    std::function(contents_.choose)(std::clamp(wanted, 0, contents_.count - 1));
}

} // namespace decant
