#include "gui/pictures/grid/grid_picture.h"

#include "gui/model/translate.h"
#include "gui/pictures/grid/cell_picker.h"
#include "gui/pictures/grid/grid_legend.h"
#include "gui/pictures/grid/grid_painter.h"
#include "gui/words/cell_words.h"

namespace decant {
namespace {

Viewport viewportIn(const QRectF& area, const Projection& projection, Typeface face, const Camera& camera) {
    const CellRange& bounds = projection.bounds();
    const auto labelWidth = [&](std::int64_t amount) {
        return face.widthOf(numberText(amount), {.size = 12});
    };
    // A hall's ticks stand in the margin, unless a fine grid's marks or a zoomed grid reach into it.
    const double ofMarks = std::max(bounds.high.x, bounds.high.y) > 12 ? 7 : 0;
    const double overhang = camera.zoom > 1 ? 12 : ofMarks;
    const QRectF inside = face.isForHall() ? area.adjusted(labelWidth(bounds.high.y) - 5 + overhang, overhang,
                                                           -2 - overhang, -9 - overhang / 2)
                                           : area.adjusted(std::max(24.0, labelWidth(bounds.high.y) + 12), 22,
                                                           -labelWidth(bounds.high.x) / 2, -44);
    return {bounds, projection.spacing(), {inside.topLeft(), inside.size().expandedTo({40, 40})}, camera};
}

class GridPicture : public Picture {
public:
    GridPicture(const Scene& scene, const Viewport& view) : layout_(scene, view) {}

    QRectF area() const override { return layout_.view.area(); }

    void paint(const Canvas& canvas) const override {
        const GridFrame frame{layout_, canvas};
        canvas.painter().save();
        canvas.painter().setClipRect(frame.view.area(), Qt::IntersectClip);
        paintBoard(frame);
        paintDenseStates(frame);
        paintCellGaps(frame);
        paintGoalLines(frame);
        if (frame.scene.review() != nullptr)
            paintVisits(frame);
        else
            paintStates(frame);
        paintMarkers(frame);
        paintMoves(frame);
        paintTags(frame);
        canvas.painter().restore();
        paintAxes(frame);
        paintFaultOffGrid(frame);
    }

    std::vector<LegendEntry> legend() const override { return legendOf(layout_); }

    Cell cellOf(StateId id) const override { return layout_.scene.cellOf(id); }
    Cell shownCell() const override { return layout_.scene.projection->cellOf(layout_.scene.shownState()); }
    std::optional<Cell> cellAt(QPointF pixel) const override { return pickCell(layout_, pixel); }

    QRectF boxOf(Cell cell) const override {
        const QPointF half(layout_.view.markRadius(), layout_.view.markRadius());
        return {layout_.view.toPixel(cell) - half, layout_.view.toPixel(cell) + half};
    }

    Contents contentsOf(Cell cell) const override {
        const Projection& projection = *layout_.scene.projection;
        std::vector<StateId> states = projection.statesIn(cell);
        std::erase_if(states, [this](StateId id) { return !layout_.scene.knows(id); });
        if (!states.empty())
            return {states};
        return {{}, projection.isFlat() ? std::optional(projection.stateOf(cell)) : std::nullopt};
    }

    std::optional<StateId> neighbour(StateId from, Cell direction) const override {
        const Scene& scene = layout_.scene;
        std::optional<StateId> next = from;
        for (int skipped = 0; skipped < 64; ++skipped) { // past states that the search has yet to see
            next = scene.projection->neighbour(scene.cellOf(*next), direction);
            if (!next || scene.knows(*next))
                return next;
        }
        return std::nullopt;
    }

    QStringList describe(Cell cell) const override { return describeCell(layout_.scene, cell); }

    Camera zoomedAbout(QPointF pixel, double factor) const override {
        return layout_.view.zoomedAbout(pixel, factor);
    }
    Camera pannedBy(QPointF pixels) const override { return layout_.view.pannedBy(pixels); }

    Camera showing(Cell cell) const override {
        const Camera& camera = layout_.view.camera();
        const bool isFitted = camera.zoom == 1 && camera.offset.isNull();
        return isFitted || area().contains(boxOf(cell)) ? camera
                                                        : pannedBy(area().center() - boxOf(cell).center());
    }

    Camera followingCursor() const override { return showing(shownCell()); }

private:
    GridLayout layout_;
};

} // namespace

std::unique_ptr<Picture> makeGridPicture(const Scene& scene, const QRectF& area, Typeface face,
                                         const Camera& camera) {
    return std::make_unique<GridPicture>(scene, viewportIn(area, *scene.projection, face, camera));
}

std::vector<LegendEntry> longestGridLegend(const Scene& scene, const QRectF& area, Typeface face) {
    return longestLegendOf({scene, viewportIn(area, *scene.projection, face, {})});
}

} // namespace decant
