#include "gui/pictures/grid/grid_painter.h"

#include "gui/model/check/visit_map.h"
#include "gui/model/translate.h"
#include "gui/words/review_words.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

/// Puts labels beside states, towards the middle of the view, and never over each other.
class Tags {
public:
    explicit Tags(const GridFrame& frame) : frame_(frame) {}

    void add(QPointF centre, const QString& label, const QColor& outline, const QColor& fill) {
        const QRectF& area = frame_.view.area();
        if (!area.contains(centre))
            return;
        const double width = std::min(frame_.canvas.face().chipWidth(label), area.width());
        const QRectF board = frame_.view.board() & area; // left of it are the axis labels
        const double inwards = centre.y() < area.center().y() ? 1 : -1;
        QRectF box(0, 0, width, Canvas::chipHeight);
        box.moveCenter({std::max(board.left() + width / 2, std::min(centre.x(), board.right() - width / 2)),
                        centre.y() + inwards * (frame_.view.markRadius() + 8 + Canvas::chipHeight / 2)});
        while (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); }))
            box.translate(0, inwards * (Canvas::chipHeight + 3));
        taken_.push_back(box);
        frame_.canvas.chip(box, label, outline, fill);
    }

private:
    const GridFrame& frame_;
    std::vector<QRectF> taken_;
};

/// Where its mark is too small to catch the eye.
void tagFault(const GridFrame& frame, const State& state) {
    const Scene& scene = frame.scene;
    const Theme& theme = frame.canvas.theme();
    if (scene.projection->holds(state) && frame.view.radius() < 12)
        Tags(frame).add(frame.pixelOf(state), stateName(state, scene.puzzle()) + ": " + faultName(scene),
                        theme.error, theme.errorSoft);
}

} // namespace

void paintTags(const GridFrame& frame) {
    const Scene& scene = frame.scene;
    const Theme& theme = frame.canvas.theme();
    if (scene.review() != nullptr && scene.review()->fault())
        tagFault(frame, scene.review()->fault()->state);
    if (!scene.shows().search || frame.canvas.face().isForHall()) // there they would hide the grid
        return;
    Tags tags(frame);
    const WaitingList& queue = scene.moment.frontier();
    const bool namesQueue = frame.hasHairlines() && scene.stepSize == StepSize::ByLayer && queue.size() <= 4;
    for (StateId n = 0; namesQueue && n < queue.size(); ++n)
        tags.add(frame.pixelOf(queue[n]), stateName(scene, queue[n]), theme.hot, theme.hotSoft);
    // A better way is named at any step size: its arrow alone looks like that of a new state.
    const bool namesBetter =
        std::ranges::count(scene.moment.attempts, Attempt::Result::Better, &Attempt::result) <= 3;
    for (const Attempt& attempt : scene.moment.attempts) {
        if (scene.stepSize != StepSize::ByMove && !(namesBetter && attempt.replaced))
            continue;
        tags.add(frame.pixelOf(attempt.next),
                 say(moveName(attempt.move)) + ": " + resultName(attempt.result, scene.trace().strategy()),
                 attempt.way ? theme.hot : theme.muted, attempt.way ? theme.hotSoft : theme.card);
    }
}

} // namespace decant
