#include "gui/pictures/legend.h"

#include "gui/model/translate.h"
#include "gui/words/narration.h"

namespace decant {
namespace {

constexpr double rowHeight = 20;
constexpr double symbolWidth = 22;
constexpr int textSize = 12;

enum class Symbol { Seen, Queued, Unseen, Goal, Path };

struct Entry {
    Symbol symbol;
    QString label;
    QRectF box{};
};

std::vector<Entry> laidOut(const Scene& scene, Typeface face, bool showsShare, double width) {
    const QString seen =
        scene.projection->isFlat() ? Tr::tr("seen (its layer)") : Tr::tr("seen (first layer)");
    std::vector<Entry> entries{{Symbol::Seen, seen},
                               {Symbol::Queued, Tr::tr("in the queue")},
                               {Symbol::Unseen, Tr::tr("not seen yet")},
                               {Symbol::Goal, goalName(scene.task())},
                               {Symbol::Path, Tr::tr("shortest path")}};
    if (scene.game() != nullptr)
        entries = {{Symbol::Queued, Tr::tr("you")}, entries[3], {Symbol::Path, Tr::tr("your trail")}};
    QPointF at;
    for (Entry& entry : entries) {
        const double entryWidth =
            std::min(width, symbolWidth + face.widthOf(entry.label, {.size = textSize}) + 11);
        if (at.x() + entryWidth > width)
            at = {0, at.y() + rowHeight};
        entry.box = {at, QSizeF(entryWidth, rowHeight)};
        at.rx() += entryWidth;
        if (entry.symbol == Symbol::Seen && showsShare)
            entry.label = Tr::tr("share seen");
    }
    return entries;
}

void paintSymbol(const GridFrame& frame, Symbol symbol, QPointF centre) {
    const Canvas& canvas = frame.canvas;
    const Theme& theme = canvas.theme();
    switch (symbol) {
    case Symbol::Seen:
        for (const double position : {0.0, 0.5, 1.0})
            canvas.disc(centre + QPointF(11 * position - 6.5, 0), 5.5, theme.ramp(position));
        break;
    case Symbol::Queued: paintQueuedDisc(canvas, centre, 6.5); break;
    case Symbol::Unseen:
        if (frame.detail == Detail::Discs)
            paintUnseenDisc(canvas, centre, 6.5);
        else
            canvas.disc(centre, 7, mix(theme.tile, theme.faint, 0.3));
        break;
    case Symbol::Goal: canvas.ring(centre, 6, QPen(theme.goal, 2.2)); break;
    case Symbol::Path: canvas.rounded({centre - QPointF(8, 1.5), QSizeF(16, 3)}, 1.5, theme.accent); break;
    }
}

} // namespace

double legendHeight(const Scene& scene, Typeface face, double width) {
    return laidOut(scene, face, false, width).back().box.bottom();
}

void paintLegend(const GridFrame& frame, const QRectF& area) {
    const bool showsShare = frame.detail == Detail::Bands && frame.view.pitch() < 2;
    for (const Entry& entry : laidOut(frame.scene, frame.canvas.face(), showsShare, area.width())) {
        const QRectF box = entry.box.translated(area.topLeft());
        paintSymbol(frame, entry.symbol, {box.left() + 8, box.center().y()});
        frame.canvas.text(box.adjusted(symbolWidth, 0, 0, 0), entry.label,
                          {.size = textSize, .colour = frame.canvas.theme().muted},
                          Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace decant
