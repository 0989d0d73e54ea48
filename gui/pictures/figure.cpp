#include "gui/pictures/figure.h"

#include "gui/model/translate.h"
#include "gui/pictures/grid/grid_picture.h"
#include "gui/pictures/jug_painter.h"
#include "gui/words/narration.h"
#include "solver/puzzle/box.h"

namespace decant {
namespace {

constexpr double padding = 20;
constexpr double titleHeight = 26;
constexpr double captionHeight = 38;
constexpr double sidebarWidth = 230;
constexpr int leftAligned = Qt::AlignLeft | Qt::AlignVCenter;

void paintQueueChips(const Canvas& canvas, const Scene& scene, const QRectF& area) {
    constexpr double gap = 5;
    const Moment& moment = scene.moment;
    const double width = std::min(area.width(), canvas.face().chipWidth(widestStateName(scene)));
    const auto columns = static_cast<int>((area.width() + gap) / (width + gap));
    const int room = columns * static_cast<int>((area.height() + gap) / (Canvas::chipHeight + gap));
    for (int n = 0; n < std::min(room, moment.frontier().size()); ++n) {
        const int row = n / columns;
        const QRectF box(area.left() + n % columns * (width + gap),
                         area.top() + row * (Canvas::chipHeight + gap), width, Canvas::chipHeight);
        if (n + 1 == room && moment.frontier().size() > room)
            canvas.text(box, "+" + numberText(moment.frontier().size() - n),
                        {.size = 13, .colour = canvas.theme().muted});
        else
            canvas.chip(box, stateName(scene.trace().state(moment.frontier()[n]), scene.puzzle()),
                        canvas.theme().hot, canvas.theme().hotSoft);
    }
}

} // namespace

QString widestStateName(const Scene& scene) {
    return stateName(boxOf(scene.puzzle()).high, scene.puzzle());
}

Figure::Figure(const Scene& scene, QSizeF size, const Options& options)
    : scene_(scene), whole_(QRectF({}, size).adjusted(padding, 12, -padding, -12)),
      main_(whole_.adjusted(0, 0, options.withSidebar ? -sidebarWidth - padding : 0, 0)),
      legendInset_(options.legendInset) {
    const QRectF below = main_.adjusted(0, titleHeight + captionHeight, 0, 0);
    // Room for the longest legend, so that the picture keeps its size from step to step.
    const Legend longest(makeGridPicture(scene, below, options.face, {})->longestLegend(), options.face,
                         main_.width(), legendInset_);
    picture_ =
        makeGridPicture(scene, below.adjusted(0, 0, 0, -longest.height()), options.face, options.camera);
}

void Figure::paint(const Canvas& canvas) const {
    const QRectF title(main_.topLeft(), QSizeF(main_.width(), titleHeight));
    canvas.text(title, titleOf(scene_), {.size = 18, .bold = true}, leftAligned);
    const QString caption = captionOf(scene_);
    const bool isLong = canvas.face().widthOf(caption, {}) > 1.8 * main_.width();
    canvas.text({title.bottomLeft() + QPointF(0, 2), QSizeF(main_.width(), captionHeight)}, caption,
                {.size = isLong ? 11 : 14, .colour = canvas.theme().muted}, Qt::AlignTop | Qt::TextWordWrap);

    picture_->paint(canvas);
    Legend(picture_->legend(), canvas.face(), main_.width(), legendInset_).paint(canvas, main_.bottomLeft());
    if (main_ != whole_)
        paintSidebar(canvas);
}

void Figure::paintSidebar(const Canvas& canvas) const {
    const QRectF side(whole_.right() - sidebarWidth, whole_.top() + 4, sidebarWidth, whole_.height() - 4);
    canvas.rounded(side, 8, canvas.theme().card, canvas.theme().border);
    const QRectF queue =
        QRectF(side.topLeft(), QSizeF(side.width(), 0.48 * side.height())).adjusted(12, 8, -12, 0);
    const QRectF jugs(queue.left(), queue.bottom(), queue.width(), side.bottom() - queue.bottom() - 8);
    const auto heading = [&](const QRectF& section, const QString& text) {
        canvas.text({section.topLeft(), QSizeF(section.width(), titleHeight)}, text, {.bold = true},
                    leftAligned);
        return section.adjusted(0, titleHeight + 4, 0, 0);
    };
    if (scene_.shows().search)
        paintQueueChips(
            canvas, scene_,
            heading(queue, Tr::tr("Queue · %1").arg(numberText(scene_.moment.frontier().size()))));
    const State shown = scene_.shownState();
    paintJugs(canvas, heading(jugs, Tr::tr("Jugs at %1").arg(stateName(shown, scene_.puzzle()))),
              scene_.puzzle(),
              {shown, shown, 1, scene_.game() != nullptr ? scene_.game()->picked : std::nullopt});
}

} // namespace decant
