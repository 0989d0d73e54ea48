#include "gui/pictures/paired_picture.h"

#include "gui/pictures/score_table.h"
#include "gui/words/narration.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

constexpr double headingHeight = 46;

/// Its cells are those of its sides, with the side in the lowest bit of x.
class PairedPicture : public Picture {
public:
    PairedPicture(MakePicture makeOne, const Scene& scene, const QRectF& area, Typeface face, Camera camera)
        : scene_(scene), area_(area), camera_(std::move(camera)), shift_((area.width() + pairGap) / 2, 0) {
        camera_.sides.resize(2);
        const double above = face.isForHall() ? 0 : headingHeight;
        const double below = face.isForHall() ? 0 : std::min(scoreTableHeight + 12, area.height() / 3);
        for (const int side : {0, 1})
            sides_[side] = makeOne(*scene.sides()[side], halfOf(side).adjusted(0, above, 0, -below), face,
                                   camera_.sides[side]);
    }

    QRectF area() const override { return sides_[0]->area() | sides_[1]->area(); }

    void paint(const Canvas& canvas) const override {
        for (const std::unique_ptr<Picture>& side : sides_)
            side->paint(canvas);
        if (canvas.face().isForHall())
            return;
        for (const int side : {0, 1}) {
            const Scene& scene = *scene_.sides()[side];
            const QRectF line(halfOf(side).topLeft() + QPointF(0, 6), QSizeF(halfOf(side).width(), 19));
            canvas.text(line, searchHeading(scene.trace().strategy()), {.bold = true},
                        Qt::AlignLeft | Qt::AlignVCenter);
            canvas.text(line.translated(0, 18), stepTitleOf(scene),
                        {.size = 12, .colour = canvas.theme().muted}, Qt::AlignLeft | Qt::AlignVCenter);
        }
        paintScoreTable(
            canvas, scene_,
            {area_.left(), area_.bottom() - scoreTableHeight - 6, area_.width(), scoreTableHeight});
    }

    std::vector<LegendEntry> legend() const override {
        return mergedLegend(sides_[0]->legend(), sides_[1]->legend());
    }

    Cell cellOf(StateId id) const override { return outer(0, sides_[0]->cellOf(id)); }
    Cell shownCell() const override { return outer(0, sides_[0]->shownCell()); }

    std::optional<Cell> cellAt(QPointF pixel) const override {
        const std::optional<Cell> cell = sides_[sideAt(pixel)]->cellAt(pixel);
        return cell ? std::optional(outer(sideAt(pixel), *cell)) : std::nullopt;
    }

    QRectF boxOf(Cell cell) const override { return pictureOf(cell).boxOf(inner(cell)); }

    Contents contentsOf(Cell cell) const override {
        Contents contents = pictureOf(cell).contentsOf(inner(cell));
        contents.areRivals = sideOf(cell) == 1;
        return contents;
    }

    QStringList describe(Cell cell) const override { return pictureOf(cell).describe(inner(cell)); }
    std::optional<StateId> neighbour(StateId from, Cell direction) const override {
        return sides_[0]->neighbour(from, direction);
    }

    Camera zoomedAbout(QPointF pixel, double factor) const override {
        const QPointF onLeft = pixel - sideAt(pixel) * shift_;
        return {.sides = {sides_[0]->zoomedAbout(onLeft, factor),
                          sides_[1]->zoomedAbout(onLeft + shift_, factor)}};
    }

    Camera pannedBy(QPointF pixels) const override {
        return {.sides = {sides_[0]->pannedBy(pixels), sides_[1]->pannedBy(pixels)}};
    }
    Camera showing(Cell cell) const override {
        return with(sideOf(cell), pictureOf(cell).showing(inner(cell)));
    }
    Camera followingCursor() const override {
        return {.sides = {sides_[0]->followingCursor(), sides_[1]->followingCursor()}};
    }

    std::optional<Camera> afterClickOn(Cell cell) const override {
        const std::optional<Camera> camera = pictureOf(cell).afterClickOn(inner(cell));
        return camera ? std::optional(with(sideOf(cell), *camera)) : std::nullopt;
    }

    bool scrolls() const override { return sides_[0]->scrolls() || sides_[1]->scrolls(); }

private:
    static Cell outer(int side, Cell cell) { return {2 * cell.x + side, cell.y}; }
    static Cell inner(Cell cell) { return {cell.x >> 1, cell.y}; }
    static int sideOf(Cell cell) { return static_cast<int>(cell.x & 1); }

    int sideAt(QPointF pixel) const { return pixel.x() < area_.center().x() ? 0 : 1; }
    const Picture& pictureOf(Cell cell) const { return *sides_[sideOf(cell)]; }
    QRectF halfOf(int side) const { return area_.adjusted(0, 0, -shift_.x(), 0).translated(side * shift_); }

    Camera with(int side, const Camera& own) const {
        Camera both = camera_;
        both.sides[side] = own;
        return both;
    }

    const Scene& scene_;
    QRectF area_;
    Camera camera_;
    QPointF shift_; ///< From the left side to the right.
    std::array<std::unique_ptr<Picture>, 2> sides_;
};

} // namespace

std::unique_ptr<Picture> makePairedPicture(MakePicture makeOne, const Scene& scene, const QRectF& area,
                                           Typeface face, const Camera& camera) {
    return std::make_unique<PairedPicture>(makeOne, scene, area, face, camera);
}

std::vector<LegendEntry> mergedLegend(std::vector<LegendEntry> left, const std::vector<LegendEntry>& right) {
    const auto ownCount = std::ssize(left);
    for (const LegendEntry& entry : right) {
        const auto own = std::span(left).first(ownCount);
        const auto same = std::ranges::find(own, entry.mark, &LegendEntry::mark);
        if (same == own.end())
            left.push_back(entry);
        else if (same->label != entry.label)
            same->label += " | " + entry.label;
    }
    return left;
}

} // namespace decant
