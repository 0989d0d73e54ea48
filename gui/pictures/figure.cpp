#include "gui/pictures/figure.h"

#include "gui/words/narration.h"

namespace decant {
namespace {

constexpr double padding = 20;
constexpr double titleHeight = 26;
constexpr double captionHeight = 38;

constexpr int leftAligned = Qt::AlignLeft | Qt::AlignVCenter;

} // namespace

Figure::Figure(const Scene& scene, QSizeF size, const Options& options)
    : scene_(scene), main_(QRectF({}, size).adjusted(padding, 12, -padding, -12)),
      legendInset_(options.legendInset), titleInset_(options.titleInset) {
    if (titleInset_ > main_.width() / 2) { // the title goes under what it would have to avoid
        main_.adjust(0, titleHeight + 2, 0, 0);
        titleInset_ = 0;
    }
    QRectF area = main_.adjusted(0, titleHeight + captionHeight, 0, 0);
    // Room for the longest legend, so that the picture keeps its size from step to step.
    const std::vector<LegendEntry> longest = longestLegend(scene, area, options.face);
    area.adjust(0, 0, 0, -Legend(longest, options.face, main_.width(), legendInset_).height());
    picture_ = makePicture(scene, area, options.face, options.camera);
}

void Figure::paint(const Canvas& canvas) const {
    const QRectF title(main_.topLeft(), QSizeF(main_.width() - titleInset_, titleHeight));
    canvas.text(title, titleOf(scene_), {.size = 18, .bold = true}, leftAligned);
    const QString caption = captionOf(scene_);
    const bool isLong = canvas.face().widthOf(caption, {}) > 1.8 * main_.width();
    canvas.text({title.bottomLeft() + QPointF(0, 2), QSizeF(main_.width(), captionHeight)}, caption,
                {.size = isLong ? 11 : 14, .colour = canvas.theme().muted}, Qt::AlignTop | Qt::TextWordWrap);

    picture_->paint(canvas);
    Legend(picture_->legend(), canvas.face(), main_.width(), legendInset_).paint(canvas, main_.bottomLeft());
}

} // namespace decant
