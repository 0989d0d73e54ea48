#include "gui/window/search/code_view.h"

#include "gui/model/translate.h"
#include "gui/pictures/canvas.h"

namespace decant {
namespace {

constexpr int usualLines = 13;
constexpr int leastLineHeight = 13;
constexpr int indent = 7;

QFont fittingFont(const std::vector<CodeLine>& lines, int width, int lineHeight) {
    constexpr int smallest = 10;
    int size = std::clamp(lineHeight - 2, smallest, 12);
    for (const CodeLine& line : lines) {
        while (size > smallest && QFontMetrics(codeFont(size)).horizontalAdvance(line.text) > width)
            --size;
    }
    return codeFont(size);
}

} // namespace

CodeView::CodeView(Playback& playback) {
    setAccessibleName(Tr::tr("Algorithm"));
    setMinimumHeight(usualLines * leastLineHeight);
    connect(&playback, &Playback::changed, this, [this, &playback] {
        const Scene* scene = playback.visibleSearch();
        std::vector<CodeLine> lines = scene != nullptr ? pseudocodeOf(*scene) : std::vector<CodeLine>();
        if (lines == lines_) // as from layer to layer
            return;
        lines_ = std::move(lines);
        setMinimumHeight(std::max(usualLines, static_cast<int>(lines_.size())) * leastLineHeight);
        hasReturned_ = scene != nullptr && scene->moment.isPastReturn;
        QStringList current;
        for (const CodeLine& line : lines_) {
            if (line.isCurrent)
                current << (line.text + " " + line.value).trimmed();
        }
        setAccessibleDescription(current.join("; "));
        update();
    });
}

QSize CodeView::sizeHint() const {
    return {100, usualLines * 17};
}

void CodeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    const int lineHeight = std::min(24, height() / std::max(1, static_cast<int>(lines_.size())));
    const QFont font = fittingFont(lines_, width() - indent, lineHeight);
    const Canvas canvas(painter, theme);
    QRect box(0, 0, width(), lineHeight);
    for (const CodeLine& line : lines_) {
        if (line.isCurrent) {
            painter.fillRect(box, theme.hotSoft);
            painter.fillRect(QRect(0, box.top(), 3, lineHeight), theme.hot);
        }
        painter.setFont(font);
        painter.setPen(hasReturned_ ? theme.muted : theme.text);
        QRect written;
        painter.drawText(box.adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(line.text, Qt::ElideRight, width() - indent),
                         &written);
        if (const QRect room(QPoint(written.right() + 4, box.top()), box.bottomRight() - QPoint(2, 0));
            !line.value.isEmpty() && room.width() > 14)
            canvas.text(room, line.value, {.size = 12, .colour = theme.accent},
                        Qt::AlignRight | Qt::AlignVCenter);
        box.translate(0, lineHeight);
    }
}

} // namespace decant
