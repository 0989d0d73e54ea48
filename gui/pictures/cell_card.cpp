#include "gui/pictures/cell_card.h"

namespace decant {

void paintCellCard(const Canvas& canvas, const Picture& picture, Cell cell) {
    constexpr double widest = 280;
    constexpr double padding = 9;
    constexpr TextStyle titleStyle{.size = 14, .bold = true};
    constexpr TextStyle bodyStyle{.size = 13};
    const QRectF area = picture.area();
    const QRectF ring = picture.boxOf(cell).adjusted(-2.5, -2.5, 2.5, 2.5);
    const QPointF centre = ring.center();
    if (!area.intersects(ring))
        return;
    canvas.pill(ring, Qt::NoBrush, QPen(canvas.theme().text, 1.2));

    const QStringList lines = picture.describe(cell);
    const QString body = lines.mid(1).join(u'\n');
    const QSizeF bodySize = body.isEmpty() ? QSizeF(0, 0)
                                           : QFontMetricsF(canvas.face().fontOf(bodyStyle))
                                                 .boundingRect({0, 0, widest, 0}, Qt::TextWordWrap, body)
                                                 .size();
    QRectF card(0, 0,
                std::max(bodySize.width(), canvas.face().widthOf(lines[0], titleStyle)) + 2 * padding + 2,
                bodySize.height() + 20 + 2 * padding);
    const double away = ring.height() / 2 + 5.5;
    card.moveTo(centre.x() < area.center().x()
                    ? std::max(4.0, std::min(centre.x() + away, area.right() - card.width()))
                    : std::max(4.0, centre.x() - away - card.width()),
                centre.y() < area.center().y() ? centre.y() + away : centre.y() - away - card.height());
    canvas.rounded(card, 6, canvas.theme().card, canvas.theme().faint);
    const QRectF inside = card.adjusted(padding, padding, -padding, -padding);
    canvas.text(inside, lines[0], titleStyle, Qt::AlignTop);
    canvas.text(inside.adjusted(0, 20, 0, 0), body, bodyStyle, Qt::AlignTop | Qt::TextWordWrap);
}

} // namespace decant
