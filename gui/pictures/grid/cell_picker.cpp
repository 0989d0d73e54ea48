#include "gui/pictures/grid/cell_picker.h"

#include "gui/words/narration.h"

#include <cmath>

namespace decant {

std::optional<Cell> pickCell(const Scene& scene, const Viewport& view, QPointF pixel) {
    const Projection& projection = *scene.projection;
    if (!view.area().contains(pixel))
        return std::nullopt;
    const Cell under = view.cellAt(pixel);
    std::optional<Cell> best = projection.exists(under) ? std::optional(under) : std::nullopt;
    if (view.cellSide() >= pickingReach)
        return best;

    double bestDistance = pickingReach;
    const auto consider = [&](Cell cell, double bonus) {
        const double distance = QLineF(pixel, view.toPixel(cell)).length() - bonus;
        if (distance < bestDistance && projection.exists(cell)) {
            bestDistance = distance;
            best = cell;
        }
    };
    const QPointF reach(pickingReach, pickingReach);
    if (const CellRange near = view.cellsIn({pixel - reach, pixel + reach}); !near.isEmpty()) {
        const auto [across, up] = view.blocks(near, projection.unit(), 2.5);
        for (const Rank rank : projection.sample(across, up)) {
            if (rank != 0)
                consider(scene.cellOf(rank - 1), 0);
        }
    }
    for (const Strip& edge : projection.border()) {
        const QPointF origin = view.toPixel(edge.first);
        const QPointF step = view.stepOf(edge);
        const double along =
            edge.size() > 1 ? QPointF::dotProduct(pixel - origin, step) / QPointF::dotProduct(step, step) : 0;
        consider(edge.cellAt(std::llround(std::clamp(along, 0.0, static_cast<double>(edge.size() - 1)))), 0);
    }
    if (detailOf(scene, view) == Detail::Bands &&
        scene.shows().search) { // these are drawn on top of the band
        for (StateId id = scene.moment.frontier().first;
             id < std::min(scene.moment.seenCount(), scene.moment.frontier().first + 8); ++id)
            consider(scene.cellOf(id), 7);
        if (scene.task().goal.isOneState())
            consider(projection.cellOf(scene.task().goal.amounts), 7);
    }
    return best;
}

void paintCellCard(const GridFrame& frame, Cell cell) {
    constexpr double widest = 280;
    constexpr double padding = 9;
    constexpr TextStyle titleStyle{.size = 14, .bold = true};
    constexpr TextStyle bodyStyle{.size = 13};
    const Canvas& canvas = frame.canvas;
    const QPointF centre = frame.view.toPixel(cell);
    if (!frame.shows(centre))
        return;
    canvas.ring(centre, frame.markRadius() + 2.5, QPen(canvas.theme().text, 1.2));

    const QStringList lines = describeCell(frame.scene, cell);
    const QString body = lines.mid(1).join(u'\n');
    const QSizeF bodySize = body.isEmpty() ? QSizeF(0, 0)
                                           : QFontMetricsF(canvas.face().fontOf(bodyStyle))
                                                 .boundingRect({0, 0, widest, 0}, Qt::TextWordWrap, body)
                                                 .size();
    QRectF card(0, 0,
                std::max(bodySize.width(), canvas.face().widthOf(lines[0], titleStyle)) + 2 * padding + 2,
                bodySize.height() + 20 + 2 * padding);
    const QRectF& area = frame.view.area();
    const double away = frame.markRadius() + 8;
    card.moveTo(centre.x() < area.center().x() ? std::min(centre.x() + away, area.right() - card.width())
                                               : std::max(4.0, centre.x() - away - card.width()),
                centre.y() < area.center().y() ? centre.y() + away : centre.y() - away - card.height());
    canvas.rounded(card, 6, canvas.theme().card, canvas.theme().faint);
    const QRectF inside = card.adjusted(padding, padding, -padding, -padding);
    canvas.text(inside, lines[0], titleStyle, Qt::AlignTop);
    canvas.text(inside.adjusted(0, 20, 0, 0), body, bodyStyle, Qt::AlignTop | Qt::TextWordWrap);
}

} // namespace decant
