#include "gui/pictures/slide/slide_text.h"

namespace decant {

QStringList wrapped(Typeface face, const QString& text, const TextStyle& style, double width) {
    QStringList words;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (!words.isEmpty() && (words.last().count(u'(') > words.last().count(u')') || word == "→" ||
                                 words.last().endsWith(u'→')))
            words.last() += " " + word;
        else
            words << word;
    }
    QStringList lines;
    for (const QString& word : words) {
        if (!lines.isEmpty() && face.widthOf(lines.last() + " " + word, style) <= width)
            lines.last() += " " + word;
        else
            lines << word;
    }
    return lines;
}

double paintParagraph(const Canvas& canvas, const QRectF& box, QString text, const TextStyle& style) {
    const double pitch = style.size + slideLineHeight - Typeface::hallSize;
    const int room = std::max(1, static_cast<int>(box.height() / pitch));
    QStringList lines = wrapped(canvas.face(), text, style, box.width());
    while (lines.size() > room && text.contains(". ")) {
        text.truncate(text.lastIndexOf(". ") + 1);
        lines = wrapped(canvas.face(), text, style, box.width());
    }
    if (lines.size() > room) // the canvas cuts the last one short
        lines = lines.first(room - 1) << lines.mid(room - 1).join(u' ');
    for (int n = 0; n < lines.size(); ++n)
        paintLine(canvas, box.translated(0, n * pitch), lines[n], style);
    return static_cast<double>(lines.size()) * pitch;
}

void paintLine(const Canvas& canvas, const QRectF& box, const QString& text, const TextStyle& style) {
    canvas.text({box.topLeft(), QSizeF(box.width(), style.size + slideLineHeight - Typeface::hallSize)}, text,
                style, Qt::AlignLeft | Qt::AlignVCenter);
}

QRectF takeTop(QRectF& box, double height) {
    box.adjust(0, height, 0, 0);
    return {box.left(), box.top() - height, box.width(), height};
}

QRectF takeBottom(QRectF& box, double height) {
    box.adjust(0, 0, 0, -height);
    return {box.left(), box.bottom(), box.width(), height};
}

QRectF takeLeft(QRectF& box, double width) {
    box.adjust(width, 0, 0, 0);
    return {box.left() - width, box.top(), width, box.height()};
}

QRectF takeRight(QRectF& box, double width) {
    box.adjust(0, 0, -width, 0);
    return {box.right(), box.top(), width, box.height()};
}

} // namespace decant
