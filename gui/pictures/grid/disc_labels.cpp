#include "gui/pictures/grid/disc_labels.h"

#include "gui/model/translate.h"

#include <cmath>

namespace decant {
namespace {

constexpr int smallestType = 12;
constexpr double lineReach = 11; ///< From the disc's centre to the far side of a line's letters.

} // namespace

Numerals::Numerals(const Canvas& canvas, double radius, std::int64_t largest, bool bold) : canvas_(canvas) {
    const auto digits = static_cast<double>(QString::number(largest).size());
    size_ = static_cast<int>(std::min({radius * (radius < 14 ? 1.25 : 0.85), 2.7 * radius / digits, 22.0}));
    font_ = canvas.face().fontOf({.size = std::max(size_, 1), .bold = bold});
}

void Numerals::write(QPointF centre, std::int64_t number, const QColor& ink, const QString& pattern) {
    if (size_ < (canvas_.face().isForHall() ? 11 : 9))
        return;
    QStaticText& text = texts_[number];
    if (text.text().isEmpty()) {
        text.setTextFormat(Qt::PlainText);
        text.setText(pattern.arg(number));
        text.prepare({}, font_);
    }
    if (canvas_.painter().font() != font_) // a new font has to find its engine again
        canvas_.painter().setFont(font_);
    canvas_.painter().setPen(ink);
    canvas_.painter().drawStaticText(centre - QPointF(text.size().width(), text.size().height()) / 2, text);
}

DiscLabels::DiscLabels(const GridFrame& frame, double radius, std::int64_t largest, const QString& pattern)
    : frame_(frame), numerals_(frame.canvas, radius, largest),
      stateSize_(std::clamp(static_cast<int>(0.5 * radius), smallestType, 18)) {
    if (frame.detail != Detail::Discs || !frame.scene.projection->isFlat())
        return;
    const auto fits = [&](const QString& text, const TextStyle& style) {
        return radius > lineReach &&
               std::hypot(frame.canvas.face().widthOf(text, style) / 2, lineReach) <= radius - 1;
    };
    const State& widest = frame.scene.puzzle().capacity;
    isTerse_ = !fits(nameOf(widest), {.size = smallestType, .bold = true});
    while (stateSize_ >= smallestType && !fits(nameOf(widest), {.size = stateSize_, .bold = true}))
        --stateSize_;
    for (const QString& each : {QString("%1"), pattern}) {
        if (stateSize_ >= smallestType && fits(each.arg(largest), {.size = smallestType}))
            pattern_ = each;
    }
}

void DiscLabels::write(QPointF centre, const State& state, std::optional<std::int64_t> number,
                       const QColor& ink) {
    if (pattern_.isEmpty()) {
        if (number)
            numerals_.write(centre, *number, ink);
        return;
    }
    const QRectF line(centre - QPointF(100, 10), QSizeF(200, 20));
    frame_.canvas.text(line.translated(0, number ? -7 : 0), nameOf(state), {stateSize_, ink, true});
    if (number)
        frame_.canvas.text(line.translated(0, 1 + stateSize_ / 2.0), pattern_.arg(*number),
                           {smallestType, ink});
}

QString DiscLabels::nameOf(const State& state) const {
    const QString name = stateName(state, frame_.scene.puzzle());
    return isTerse_ ? name.mid(1).chopped(1).remove(u' ') : name;
}

} // namespace decant
