#include "gui/pictures/legend.h"

#include <cassert>

namespace decant {
namespace {

constexpr double symbolWidth = 22;

void paintSymbol(const Canvas& canvas, Mark mark, QPointF centre) {
    const Theme& theme = canvas.theme();
    const QPointF half(9, 0);
    switch (mark) {
    case Mark::Seen:
        for (const double position : {0.0, 0.5, 1.0})
            canvas.disc(centre + QPointF(9 * position - 4.5, 0), 5.5, theme.ramp(position));
        break;
    case Mark::UnseenPatch:
        canvas.rounded({centre - QPointF(6, 6), QSizeF(12, 12)}, 2, unseenPatchColour(theme));
        break;
    case Mark::Count:
        canvas.text({centre - QPointF(10, 8), QSizeF(20, 16)}, "×2", {.size = 10, .colour = theme.muted});
        break;
    case Mark::TakenNode:
    case Mark::WaitingNode:
    case Mark::CurrentNode:
    case Mark::RepeatedNode:
    case Mark::ReplacedNode:
    case Mark::UnvisitedNode:
    case Mark::MissedNode:
    case Mark::FaultyNode:
    case Mark::Group:
    case Mark::WaitingGroup: paintNode(canvas, mark, {centre - QPointF(9, 6), QSizeF(18, 12)}); break;
    case Mark::GoalNode:
    case Mark::SelectedNode: paintNode(canvas, mark, {centre - QPointF(4.5, 1.5), QSizeF(9, 3)}); break;
    case Mark::Water: canvas.text({centre - QPointF(10, 8), QSizeF(20, 16)}, "| 7", {.size = 11}); break;
    case Mark::GoalStripe: paintGoalStripe(canvas, {centre - QPointF(9, 6), QSizeF(18, 12)}); break;
    case Mark::VisitedBand:
    case Mark::UnvisitedBand:
    case Mark::GoalLine:
        canvas.painter().setPen(penOf(mark, theme, 3));
        canvas.painter().drawLine(centre - half, centre + half);
        break;
    case Mark::EarlierMove:
    case Mark::RepeatedMove:
    case Mark::NewMove:
    case Mark::MissedMove:
    case Mark::Path: {
        const QPen pen = penOf(mark, theme, 3);
        canvas.painter().setPen(pen);
        canvas.painter().drawLine(centre - half, centre + half / 3);
        paintArrowHead(canvas, centre + half / (2 * pen.widthF()), centre + half, pen.color());
        break;
    }
    default: paintMark(canvas, mark, centre, 6.5);
    }
}

std::vector<QRectF> flow(const std::vector<double>& widths, double width, double inset, int wholeRows,
                         double rowHeight) {
    std::vector<QRectF> boxes;
    QPointF at;
    const auto room = [&] { return at.y() < wholeRows * rowHeight ? width : width - inset; };
    for (const double each : widths) {
        if (at.x() > 0 && at.x() + each > room())
            at = {0, at.y() + rowHeight};
        boxes.emplace_back(at, QSizeF(std::min(each, room()), rowHeight));
        at.rx() += each;
    }
    return boxes;
}

} // namespace

Legend::Legend(std::vector<LegendEntry> entries, Typeface face, double width, double inset)
    : entries_(std::move(entries)), textSize_(face.sizeFor(width < 420 ? 10 : 12)) {
    assert(!entries_.empty());
    const double rowHeight = face.isForHall() ? 16 : 2 * textSize_ - 5;
    std::vector<double> widths;
    widths.reserve(entries_.size());
    for (const LegendEntry& entry : entries_)
        widths.push_back(symbolWidth + face.widthOf(entry.label, {.size = textSize_}) + textSize_ - 1);
    const auto isCut = [&] { return !std::ranges::equal(boxes_, widths, {}, &QRectF::width); };
    for (int wholeRows = 0; wholeRows <= std::ssize(widths); ++wholeRows) {
        boxes_ = flow(widths, width, inset, wholeRows, rowHeight);
        height_ = inset > 0 ? (wholeRows + 2) * rowHeight : boxes_.back().bottom();
        if (boxes_.back().bottom() <= height_ &&
            (!isCut() || boxes_.back().bottom() <= wholeRows * rowHeight))
            break;
    }
}

void Legend::paint(const Canvas& canvas, QPointF bottomLeft) const {
    for (std::size_t n = 0; n < entries_.size(); ++n) {
        const QRectF box = boxes_[n].translated(bottomLeft - QPointF(0, height_));
        paintSymbol(canvas, entries_[n].mark, {box.left() + 8, box.center().y()});
        canvas.text(box.adjusted(symbolWidth, 0, 0, 0), entries_[n].label,
                    {.size = textSize_, .colour = canvas.theme().muted}, Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace decant
