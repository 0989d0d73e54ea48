#include "gui/pictures/sidebar.h"

#include "gui/model/translate.h"
#include "gui/pictures/jug_painter.h"
#include "gui/words/game_words.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

constexpr double headingHeight = 26;

QRectF upperPart(const QRectF& area) {
    return QRectF(area.topLeft(), QSizeF(area.width(), 0.48 * area.height())).adjusted(12, 8, -12, 0);
}

QRectF lowerPart(const QRectF& area) {
    return {upperPart(area).bottomLeft(), area.bottomRight() - QPointF(12, 8)};
}

void paintQueueChips(const Canvas& canvas, const Scene& scene, const QRectF& area) {
    constexpr double gap = 5;
    const Moment& moment = scene.moment;
    const double width = std::min(area.width(), canvas.face().chipWidth(widestWaitingLabel(scene)));
    const auto columns = static_cast<int>((area.width() + gap) / (width + gap));
    const int room = std::min(WaitingList::mostListed,
                              columns * static_cast<int>((area.height() + gap) / (Canvas::chipHeight + gap)));
    for (int n = 0; n < std::min(room, moment.frontier().size()); ++n) {
        const int row = n / columns;
        const QRectF box(area.left() + n % columns * (width + gap),
                         area.top() + row * (Canvas::chipHeight + gap), width, Canvas::chipHeight);
        if (n + 1 == room && moment.frontier().size() > room)
            canvas.text(box, "+" + numberText(moment.frontier().size() - n),
                        {.size = 13, .colour = canvas.theme().muted});
        else
            canvas.chip(box, waitingLabel(scene, moment.frontier()[n]), canvas.theme().hot,
                        canvas.theme().hotSoft);
    }
}

} // namespace

void paintSidebar(const Canvas& canvas, const Scene& scene, const QRectF& area) {
    canvas.rounded(area, 8, canvas.theme().card, canvas.theme().border);
    const auto underHeading = [&](const QRectF& part, const QString& text) {
        canvas.text({part.topLeft(), QSizeF(part.width(), headingHeight)}, text, {.bold = true},
                    Qt::AlignLeft | Qt::AlignVCenter);
        return part.adjusted(0, headingHeight + 4, 0, 0);
    };
    const State shown = scene.shownState();
    JugPose pose{shown, shown};
    if (const Playing* game = scene.game()) {
        pose.picked = game->picked;
        canvas.text(underHeading(upperPart(area), Tr::tr("Try it yourself")),
                    howToPour() + "\n\n" + Tr::tr("H gives a hint, Backspace undoes, and T stops."),
                    {.size = 13, .colour = canvas.theme().muted}, Qt::AlignTop | Qt::TextWordWrap);
    } else {
        paintQueueChips(canvas, scene,
                        underHeading(upperPart(area), frontierHeading(scene.trace().strategy()) + " · " +
                                                          numberText(scene.moment.frontier().size())));
    }
    paintJugs(canvas,
              underHeading(lowerPart(area), Tr::tr("Jugs at %1").arg(stateName(shown, scene.puzzle()))),
              scene.puzzle(), pose);
}

std::optional<int> jugInSidebar(const Scene& scene, const QRectF& area, QPointF pixel) {
    return jugAt(lowerPart(area), scene.puzzle(), pixel);
}

} // namespace decant
