#include "gui/export/worksheet/sheets.h"

#include <QFontMetricsF>

#include <cmath>

namespace decant {

Drawing Sheets::block(double blockHeight, const std::function<void(const Canvas&)>& paint) {
    return {{width, blockHeight}, Qt::white, [paint](QPainter& painter) {
                paint(Canvas(painter, Theme::light(), Typeface::documents()));
            }};
}

double Sheets::heightOf(const QString& text, double boxWidth, const TextStyle& style) {
    // A PDF sets type a little wider than the screen for which this measures.
    const QRectF box(0, 0, 0.97 * boxWidth, height);
    return std::ceil(QFontMetricsF(Typeface::documents().fontOf(style))
                         .boundingRect(box, Qt::TextWordWrap, text)
                         .height());
}

Drawing Sheets::paragraph(const QString& text, const TextStyle& style) {
    const QRectF box(0, 0, width, heightOf(text, width, style) + 8);
    return block(box.height(), [=](const Canvas& canvas) {
        canvas.text(box, text, style, Qt::AlignTop | Qt::TextWordWrap);
    });
}

void Sheets::add(const std::vector<Drawing>& blocks) {
    double needed = 0;
    for (const Drawing& each : blocks)
        needed += each.size.height();
    if (needed > roomLeft())
        turnPage();
    for (const Drawing& each : blocks) {
        pages_.back().push_back({each, {margin + (width - each.size.width()) / 2, margin + used_}});
        used_ += each.size.height();
    }
}

void Sheets::turnPage() {
    pages_.emplace_back();
    used_ = 0;
}

std::vector<Drawing> Sheets::pages(const QString& footer) const {
    std::vector<Drawing> drawn;
    for (const std::vector<Placed>& blocks : pages_) {
        const Drawing foot = block(20, [footer, number = drawn.size() + 1](const Canvas& canvas) {
            const TextStyle style{.size = 11, .colour = canvas.theme().muted};
            canvas.text({0, 0, width - 40, 20}, footer, style, Qt::AlignLeft);
            canvas.text({0, 0, width, 20}, QString::number(number), style, Qt::AlignRight);
        });
        drawn.push_back({pageSize, Qt::white, [blocks, foot](QPainter& painter) {
                             for (const Placed& placed : blocks)
                                 placed.block.paintAt(painter, placed.corner);
                             foot.paintAt(painter, {margin, margin + height + 12});
                         }});
    }
    return drawn;
}

} // namespace decant
