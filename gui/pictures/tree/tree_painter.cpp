#include "gui/pictures/tree/tree_painter.h"

#include "gui/model/translate.h"
#include "gui/pictures/tree/tree_words.h"

#include <QPainterPath>

#include <cmath>

namespace decant {
namespace {

class TreePainter {
public:
    TreePainter(const Canvas& canvas, const TreeLayout& layout)
        : canvas_(canvas), theme_(canvas.theme()), layout_(layout), scene_(layout.scene),
          metrics_(layout.places.metrics()), rowsSeen_(scene_.tree->countAt(scene_.moment)) {}

    void paint() const {
        canvas_.painter().save();
        if (metrics_.scrolls())
            canvas_.painter().setClipRect(metrics_.rows.adjusted(-8, -2, 8, 2), Qt::IntersectClip);
        for (const PlacedRow& row : layout_.rows)
            paintBand(row);
        for (const TreeEdge& edge : layout_.edges)
            paintEdge(edge);
        for (const TreeEdge& edge : layout_.edges)
            paintMove(edge);
        for (const Ghost& ghost : layout_.ghosts)
            paintAmounts(ghost.box, ghost.state,
                         {.size = metrics_.textSize, .colour = paintNode(canvas_, ghost.mark, ghost.box)});
        for (const TreeNode& node : layout_.nodes) {
            if (node.face)
                paintState(node);
            else
                paintGroup(node);
        }
        canvas_.painter().restore();
        if (!canvas_.face().isForHall())
            paintNotes();
    }

private:
    /// Falls back on smaller type, and then on cutting the text short.
    void centred(const QRectF& box, const QString& text, const TextStyle& style) const {
        const double width = canvas_.face().widthOf(text, style);
        if (width <= box.width())
            canvas_.label(box.center() - QPointF(width / 2, 0), text, style);
        else
            canvas_.text(box, text, style);
    }

    void paintBand(const PlacedRow& row) const {
        const QRectF band = layout_.places.bandOf(row.layer);
        const bool isUsed = row.layer < rowsSeen_ ||
                            (!layout_.ghosts.empty() && band.contains(layout_.ghosts.front().box.center()));
        if (!isUsed && !scene_.shows().future) // it would tell how deep the search goes
            return;
        const QColor fill =
            row.isOpened ? theme_.accentSoft : mix(theme_.canvas, theme_.tile, isUsed ? 1 : 0.4);
        // One long antialiased shape is slow, so only the ends are drawn as such.
        for (const double x : {band.left(), band.right() - 16})
            canvas_.rounded({x, band.top(), 16, band.height()}, 7, fill);
        canvas_.painter().fillRect(band.adjusted(8, 0, -8, 0).toRect(), fill);
        if (isUsed) {
            canvas_.label({band.left() + (metrics_.isNarrow ? 5 : 10), band.center().y()},
                          metrics_.isNarrow ? numberText(row.layer) : layerName(row.layer),
                          {.size = 12, .colour = theme_.muted});
        }
        if (row.isOpened) {
            const QRectF closer = layout_.closerOf(row.layer);
            canvas_.pill(closer, theme_.accent);
            centred(closer, metrics_.isNarrow ? "×" : "× " + Tr::tr("Close"),
                    {.size = 11, .colour = theme_.canvas, .bold = true});
        }
    }

    /// Where an edge stops curving and drops straight past its label.
    double bendOf(const TreeEdge& edge) const {
        return edge.to.center().y() - metrics_.bandHeight / 2 - metrics_.labelHeight;
    }

    void paintEdge(const TreeEdge& edge) const {
        const QPen pen = penOf(edge.mark, theme_, 0.22 * metrics_.textSize);
        const QPointF tip(edge.to.center().x(), edge.to.top() - 1.5);
        const QPointF base = tip - QPointF(0, 4.5 + 1.4 * pen.widthF());
        const QPointF bend(tip.x(), bendOf(edge) + 4);
        const QPointF start =
            edge.from ? QPointF(edge.from->center().x(), edge.from->bottom()) : bend - QPointF(0, 4);
        const double pull = 0.8 * (bend.y() - start.y());
        QPainterPath path(start);
        if (start.x() != tip.x())
            path.cubicTo(start + QPointF(0, pull), bend - QPointF(0, pull), bend);
        path.lineTo(base + QPointF(0, 1));
        canvas_.painter().setPen(pen);
        canvas_.painter().setBrush(Qt::NoBrush);
        canvas_.painter().drawPath(path);
        paintArrowHead(canvas_, base, tip, pen.color());
    }

    void paintMove(const TreeEdge& edge) const {
        if (!edge.move || !metrics_.namesMoves)
            return;
        const bool isPath = edge.mark >= Mark::Path;
        const QColor plain = edge.mark == Mark::NewMove ? theme_.text : theme_.muted;
        const TextStyle style{.size = metrics_.labelSize,
                              .colour = isPath ? penOf(edge.mark, theme_, 0).color() : plain,
                              .bold = isPath};
        const QString name = shortMoveName(*edge.move);
        canvas_.label({labelLeftOf(edge, name, style), bendOf(edge) + metrics_.labelHeight / 2}, name, style);
    }

    /// Right of its edge. A hall's rows are so close that an edge from the right would cross it there.
    double labelLeftOf(const TreeEdge& edge, const QString& name, const TextStyle& style) const {
        const double x = edge.to.center().x();
        if (!canvas_.face().isForHall())
            return x + 6;
        const double onLeft = x - 5 - canvas_.face().widthOf(name, style);
        const auto isInTheWay = [&](const TreeEdge& other) {
            return other.to.top() == edge.to.top() && other.to.center().x() < x &&
                   other.to.center().x() > onLeft - metrics_.columnWidth;
        };
        const bool goesLeft = edge.from && edge.from->center().x() > x + 1 &&
                              onLeft >= metrics_.rows.left() - 6 &&
                              std::ranges::none_of(layout_.edges, isInTheWay);
        return goesLeft ? onLeft : x + 4.5;
    }

    void paintAmounts(const QRectF& box, const State& state, const TextStyle& style) const {
        const QStringList lines = pillLines(state, scene_.puzzle(), metrics_.form);
        for (int n = 0; n < lines.size(); ++n) {
            const double down = (n - static_cast<double>(lines.size() - 1) / 2) * (style.size + 2);
            centred(box.adjusted(2, down, -2, down), lines[n], style);
        }
    }

    void paintState(const TreeNode& node) const {
        const QRectF& box = node.slot.box;
        const StateId id = scene_.tree->stateOf(*node.face);
        const bool isLive = node.mark != Mark::ReplacedNode;
        if (node.hiddenCount() > 0)
            paintRestOfGroup(node);
        const QColor ink = paintNode(canvas_, node.mark, box);
        const QString number = metrics_.waterWidth > 0 ? numberBeside(scene_, *node.face) : QString();
        paintAmounts(box.adjusted(0, 0, number.isEmpty() ? 0 : -metrics_.waterWidth, 0),
                     scene_.trace().state(id), {.size = metrics_.textSize, .colour = ink, .bold = isLive});
        if (!number.isEmpty())
            paintNumber(box, number, ink);
        const bool hasRing = isLive && isRinged(scene_, id);
        if (hasRing)
            paintNode(canvas_, Mark::GoalNode, box);
        const bool isSelected = isLive && scene_.shows().search && id == scene_.selection();
        if (isSelected && !(hasRing && id == scene_.solution->answerState))
            paintNode(canvas_, Mark::SelectedNode, hasRing ? box.adjusted(-2, -2, 2, 2) : box);
    }

    void paintNumber(const QRectF& box, const QString& number, const QColor& ink) const {
        const QRectF part = box.adjusted(box.width() - metrics_.waterWidth - 3, 5, -3, -5);
        canvas_.painter().fillRect(QRectF(std::round(part.left()), part.top(), 1, part.height()),
                                   withAlpha(ink, 0.4));
        centred(part, number, {.size = metrics_.labelSize, .colour = ink});
    }

    /// Peeps out from under the group's face.
    void paintRestOfGroup(const TreeNode& node) const {
        const QString count = "+" + numberText(node.hiddenCount());
        const TextStyle style{.size = 10};
        const double width = canvas_.face().widthOf(count, style) + 12;
        const QRectF box(node.slot.box.right() + 3 - width, node.slot.box.bottom() - 3, width, 19);
        const bool othersWait = node.census.waiting > (node.mark == Mark::WaitingNode ? 1 : 0);
        paintNode(canvas_, othersWait ? Mark::WaitingGroup : Mark::Group, box);
        centred(box.adjusted(0, 3, -2, -1), count, style);
    }

    void paintGroup(const TreeNode& node) const {
        const TextStyle style{.size = metrics_.labelSize,
                              .colour = paintNode(canvas_, node.mark, node.slot.box)};
        const QRectF front = node.slot.box.adjusted(3, 0, -6, -2);
        const QString name = groupName(node.census.states);
        centred(front,
                canvas_.face().widthOf(name, style) <= front.width() ? name : numberText(node.census.states),
                style);
    }

    void paintNote(const QString& arrow, Span layers, double y) const {
        if (layers.size() <= 0)
            return;
        const QString which =
            layers.size() == 1
                ? layerName(layers.first)
                : Tr::tr("Layers %1 to %2").arg(numberText(layers.first), numberText(layers.end - 1));
        canvas_.label({metrics_.rows.left() + 2, y}, arrow + " " + which,
                      {.size = 12, .colour = theme_.muted});
    }

    void paintNotes() const {
        const int first = static_cast<int>(std::lround(layout_.places.topRow()));
        paintNote("↑", {0, std::min(first, rowsSeen_)}, metrics_.rows.top() - TreeMetrics::noteHeight / 2);
        paintNote("↓", {first + metrics_.rowsInSight, rowsSeen_},
                  metrics_.rows.bottom() + TreeMetrics::noteHeight / 2);
    }

    const Canvas& canvas_;
    const Theme& theme_;
    const TreeLayout& layout_;
    const Scene& scene_;
    const TreeMetrics& metrics_;
    int rowsSeen_;
};

} // namespace

void paintTree(const Canvas& canvas, const TreeLayout& layout) {
    TreePainter(canvas, layout).paint();
}

} // namespace decant
