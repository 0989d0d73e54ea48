#include "gui/window/search/code_view.h"

#include "gui/model/translate.h"
#include "gui/pictures/canvas.h"

namespace decant {
namespace {

constexpr int mostLines = 13;

} // namespace

CodeView::CodeView(Playback& playback) {
    setAccessibleName(Tr::tr("Algorithm"));
    setMinimumHeight(mostLines * 15);
    connect(&playback, &Playback::changed, this, [this, &playback] {
        const Scene* scene = playback.visibleSearch();
        lines_ = scene != nullptr ? pseudocodeOf(*scene) : std::vector<CodeLine>();
        QStringList current;
        for (const CodeLine& line : lines_) {
            if (line.isCurrent)
                current << line.text.trimmed();
        }
        setAccessibleDescription(current.join("; "));
        update();
    });
}

QSize CodeView::sizeHint() const {
    return {100, mostLines * 17};
}

void CodeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    const int lineHeight = std::min(24, height() / std::max(1, static_cast<int>(lines_.size())));
    painter.setFont(codeFont(12));
    painter.setPen(theme.text);
    QRect box(0, 0, width(), lineHeight);
    for (const CodeLine& line : lines_) {
        if (line.isCurrent) {
            painter.fillRect(box, theme.hotSoft);
            painter.fillRect(QRect(0, box.top(), 3, lineHeight), theme.hot);
        }
        painter.drawText(box.adjusted(7, 0, 0, 0), Qt::AlignVCenter, line.text);
        box.translate(0, lineHeight);
    }
}

} // namespace decant
