#include "gui/model/check/visit_map.h"
#include "gui/model/translate.h"
#include "gui/pictures/grid/disc_labels.h"

namespace decant {
namespace {

void paintReachable(const GridFrame& frame, const VisitMap& review, DiscLabels& labels) {
    const Canvas& canvas = frame.canvas;
    for (const auto& [id, cell] : frame.visibleStates()) {
        const QPointF centre = frame.view.toPixel(cell);
        if (id == review.faultId())
            continue;
        if (!review.visits(id)) {
            paintMark(canvas, Mark::Unseen, centre, 0.8 * frame.view.radius());
            continue;
        }
        paintMark(canvas, Mark::Visited, centre, frame.view.radius());
        labels.write(centre, frame.scene.trace().state(id), review.movesTo(id),
                     inkOn(canvas.theme().rampStart));
    }
}

} // namespace

void paintVisits(const GridFrame& frame) {
    const VisitMap& review = *frame.scene.review();
    const Theme& theme = frame.canvas.theme();
    DiscLabels labels(frame, frame.view.radius(), review.mostMoves().value_or(0), Tr::tr("move %1"));
    if (frame.detail == Detail::Discs)
        paintReachable(frame, review, labels);
    const auto paint = [&](const Visit& visit, Mark mark, double radius, const QColor& ink) {
        const QPointF centre = frame.pixelOf(visit.state);
        if (!frame.scene.projection->holds(visit.state) || !frame.view.shows(centre))
            return;
        paintMark(frame.canvas, mark, centre, radius);
        labels.write(centre, visit.state, visit.moves, ink);
    };
    for (const Visit& stray : review.strays())
        paint(stray, Mark::Stray, frame.view.radius(), theme.error);
    if (review.isFaultMissed())
        paint(*review.fault(), Mark::Missed, frame.view.markRadius(), theme.error);
    else if (review.fault())
        paint(*review.fault(), Mark::Faulty, frame.view.markRadius(), inkOn(theme.error));
}

void paintFaultOffGrid(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    const VisitMap* review = scene.review();
    if (review == nullptr || !review->fault() || scene.projection->holds(review->fault()->state))
        return;
    const QString label =
        Tr::tr("%1 is not on this grid").arg(stateName(review->fault()->state, scene.puzzle()));
    const QRectF& area = frame.view.area();
    // Beside the title of the horizontal axis.
    const double width = std::min(frame.canvas.face().chipWidth(label), area.width() / 2 - 44);
    frame.canvas.chip({area.right() - width, area.bottom() + 16, width, Canvas::chipHeight}, label,
                      frame.canvas.theme().error, frame.canvas.theme().errorSoft);
}

} // namespace decant
