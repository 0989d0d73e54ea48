#include "gui/pictures/tree/tree_picture.h"

#include "gui/model/translate.h"
#include "gui/pictures/tree/tree_painter.h"
#include "gui/pictures/tree/tree_words.h"

namespace decant {
namespace {

/// The cell before a row's first is the button that closes it.
constexpr int closer = -1;

class TreePicture : public Picture {
public:
    TreePicture(const Scene& scene, const QRectF& area, Typeface face, const Camera& camera)
        : scene_(scene), tree_(*scene.tree), area_(area), face_(face), layout_(scene, area, face, camera) {}

    QRectF area() const override { return metrics().rows; }

    void paint(const Canvas& canvas) const override {
        paintTree(canvas, layout_);
        paintMoveTray(canvas, layout_);
    }

    std::vector<LegendEntry> legend() const override {
        return treeLegend(scene_, scene_.shows().future
                                      ? tree_.width() > metrics().columns
                                      : std::ranges::any_of(layout_.nodes, &TreeNode::hiddenCount));
    }

    Cell cellOf(StateId id) const override { return cellOfWay(wayOf(id)); }

    Cell shownCell() const override {
        const int row = scene_.pathRow();
        return cellOf(scene_.moment.current.value_or(scene_.path ? scene_.path->ids(row, row).front() : 0));
    }

    std::optional<Cell> cellAt(QPointF pixel) const override {
        if (!area().contains(pixel))
            return std::nullopt;
        for (const PlacedRow& row : layout_.rows) {
            if (row.isOpened && layout_.closerOf(row.layer).contains(pixel))
                return Cell{closer, row.layer};
        }
        for (const TreeNode& node : layout_.nodes) {
            if (node.slot.box.adjusted(-3, -4, 3, node.face && node.hiddenCount() > 0 ? 16 : 4)
                    .contains(pixel))
                return Cell{node.slot.span.first, node.layer};
        }
        return std::nullopt;
    }

    QRectF boxOf(Cell cell) const override {
        if (cell.x == closer)
            return layout_.closerOf(layerOf(cell));
        const TreeNode* node = nodeOf(cell);
        return node != nullptr ? node->slot.box : QRectF();
    }

    Contents contentsOf(Cell cell) const override {
        const TreeNode* node = nodeOf(cell);
        if (cell.x == closer || (node != nullptr && !node->face))
            return {};
        return {{tree_.stateOf(node != nullptr ? *node->face : wayIn(cell))}};
    }

    QStringList describe(Cell cell) const override {
        if (cell.x == closer)
            return {Tr::tr("Close the group")};
        const TreeNode* node = nodeOf(cell);
        if (node == nullptr)
            return describeWay(scene_, wayIn(cell));
        const QStringList ofFace = node->face ? describeWay(scene_, *node->face) : QStringList();
        return node->hiddenCount() > 0 ? ofFace + describeGroup(scene_, node->layer, node->census) : ofFace;
    }

    std::optional<StateId> neighbour(StateId from, Cell direction) const override {
        const WayId way = wayOf(from);
        std::optional<WayId> next;
        if (!isShown(way))
            next = lastShownAbove(from);
        else if (direction.y > 0)
            next = way > 0 ? std::optional(tree_.parentOf(way)) : std::nullopt;
        else if (direction.y < 0)
            next = tree_.firstChildOf(way, scene_.moment);
        else
            next = beside(way, static_cast<int>(direction.x));
        return next ? std::optional(tree_.stateOf(*next)) : std::nullopt;
    }

    Camera zoomedAbout(QPointF pixel, double factor) const override {
        Camera camera = places().camera();
        camera.zoom = std::clamp(camera.zoom * factor, 0.5, 2.0);
        if (camera.topRow) {
            const double down = pixel.y() - area().top();
            *camera.topRow = places().topRow() + down / metrics().rowHeight -
                             down / TreeMetrics(scene_, area_, face_, camera.zoom).rowHeight;
        }
        return camera;
    }

    Camera pannedBy(QPointF pixels) const override {
        return scrolledTo(places().topRow() - pixels.y() / metrics().rowHeight);
    }

    Camera showing(Cell cell) const override {
        const double layer = layerOf(cell);
        return scrolledTo(std::clamp(places().topRow(), layer + 1 - metrics().rowsInSight, layer));
    }

    Camera followingCursor() const override {
        Camera camera = places().camera();
        const int row = places().cursorRow();
        if (!places().showsWhole(row) || !places().showsWhole(std::max(0, row - 1)))
            camera.topRow.reset();
        return camera;
    }

    std::optional<Camera> afterClickOn(Cell cell) const override {
        Camera camera = places().camera();
        const TreeNode* node = nodeOf(cell);
        if (cell.x == closer)
            camera.opened.erase(layerOf(cell));
        else if (node != nullptr && node->hiddenCount() > 0)
            camera.opened[node->layer] = node->slot.span;
        else
            return std::nullopt;
        return camera;
    }

    bool scrolls() const override { return metrics().scrolls(); }

private:
    const TreePlaces& places() const { return layout_.places; }
    const TreeMetrics& metrics() const { return places().metrics(); }

    static int layerOf(Cell cell) { return static_cast<int>(cell.y); }
    const TreeNode* nodeOf(Cell cell) const {
        return layout_.nodeAt(layerOf(cell), static_cast<int>(cell.x));
    }
    WayId wayIn(Cell cell) const { return tree_.wayAt(layerOf(cell), static_cast<int>(cell.x)); }
    Cell cellOfWay(WayId way) const { return {tree_.indexOf(way, tree_.layerOf(way)), tree_.layerOf(way)}; }
    /// An unseen state stands where it will end up.
    WayId wayOf(StateId id) const {
        return scene_.moment.statusOf(id) == Status::Unseen ? scene_.trace().wayTo(id)
                                                            : scene_.moment.wayTo(id);
    }
    bool isShown(WayId way) const { return isThere(tree_.standingOf(way, scene_.moment)); }

    WayId lastShownAbove(StateId id) const {
        while (!isShown(wayOf(id)))
            id = scene_.trace().parent(id);
        return wayOf(id);
    }

    std::optional<WayId> beside(WayId way, int step) const {
        const int layer = tree_.layerOf(way);
        // Only a tidy row can stand in another order than it was made in.
        const std::vector<Slot> tidy =
            metrics().isTidy ? places().rowsOf({layer, layer + 1}).front().places : std::vector<Slot>();
        const auto wayAt = [&](int n) { return tree_.wayAt(layer, tidy.empty() ? n : tidy[n].span.first); };
        int n = tidy.empty() ? tree_.indexOf(way, layer) : 0;
        while (wayAt(n) != way)
            ++n;
        for (n += step; n >= 0 && n < tree_.sizeOf(layer); n += step) {
            if (isShown(wayAt(n)))
                return wayAt(n);
        }
        return std::nullopt;
    }

    Camera scrolledTo(double topRow) const {
        Camera camera = places().camera();
        if (const double allowed = places().allowedTopRow(topRow); allowed != places().topRow())
            camera.topRow = allowed;
        return camera;
    }

    const Scene& scene_;
    const TreeRows& tree_;
    QRectF area_;
    Typeface face_;
    TreeLayout layout_;
};

} // namespace

std::unique_ptr<Picture> makeTreePicture(const Scene& scene, const QRectF& area, Typeface face,
                                         const Camera& camera) {
    return std::make_unique<TreePicture>(scene, area, face, camera);
}

} // namespace decant
