#include "gui/pictures/slide/slide_frame.h"

#include "gui/pictures/slide/slide_words.h"

namespace decant {

double slideScale(QSizeF size) {
    return std::min(size.width() / leastSlideSize.width(), size.height() / leastSlideSize.height());
}

SlideFrame::SlideFrame(QSizeF size)
    : body(QRectF({}, size).adjusted(9, 5, -9, -2)), title(takeTop(body, 23)), foot(takeBottom(body, 17)) {
    takeBottom(body, 3);
}

void SlideFrame::paintTitle(const Canvas& canvas, const QString& text) const {
    paintLine(canvas, title, text, titleStyle);
}

void SlideFrame::paintFoot(const Canvas& canvas, const Scene& scene, const QString& corner) const {
    canvas.painter().fillRect(QRectF(foot.left(), foot.top(), foot.width(), 1), canvas.theme().border);
    QRectF line = foot.adjusted(0, 2, 0, 0);
    const TextStyle style{.size = Typeface::hallSize, .colour = canvas.theme().muted};
    paintLine(canvas, takeRight(line, canvas.face().widthOf(corner, style)), corner, style);
    paintLine(canvas, line.adjusted(0, 0, -8, 0), puzzleLine(scene), style);
}

} // namespace decant
