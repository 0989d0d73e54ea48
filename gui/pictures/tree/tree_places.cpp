#include "gui/pictures/tree/tree_places.h"

#include <cmath>

namespace decant {

TreePlaces::TreePlaces(const Scene& scene, const QRectF& area, Typeface face, Camera camera)
    : scene_(scene), metrics_(scene, area, face, camera.zoom), camera_(std::move(camera)),
      topRow_(allowedTopRow(camera_.topRow.value_or(cursorRow() + 1 - metrics_.rowsInSight))) {
    if (!scene.path)
        return;
    // The path runs straight down through folded rows, on the side where it ends, so both sides are filled.
    const int layer = scene.path->moveCount();
    const double share = (scene.tree->indexOf(scene.trace().wayTo(scene.path->end()), layer) + 0.5) /
                         scene.tree->sizeOf(layer);
    pathColumn_ = 1 + static_cast<int>(share * (metrics_.columns - 2));
}

int TreePlaces::cursorRow() const {
    if (scene_.review() != nullptr) // that of its fault, with a row to spare below
        return std::min(scene_.path ? scene_.path->moveCount() + 1 : 0, metrics_.rowCount - 1);
    const Moment& moment = scene_.moment;
    const bool isExpanding = moment.kind == Moment::Kind::Expanding;
    const int layer = isExpanding ? scene_.trace().layerOf(*moment.current) + 1 : moment.layer;
    return std::min(layer, metrics_.rowCount - 1);
}

Span TreePlaces::inSight() const {
    return {static_cast<int>(topRow_), static_cast<int>(std::ceil(topRow_)) + metrics_.rowsInSight};
}

QRectF TreePlaces::bandOf(int layer) const {
    const double first = metrics_.rows.top() + (metrics_.scrolls() ? metrics_.labelHeight : 2);
    return {metrics_.rows.left(), std::round(first + (layer - topRow_) * metrics_.rowHeight),
            metrics_.rows.width(), metrics_.bandHeight};
}

QRectF TreePlaces::boxAt(double x, int layer) const {
    // Half pixels keep the thin vertical lines sharp.
    return {QPointF(std::floor(x) + 0.5 - metrics_.pill.width() / 2,
                    bandOf(layer).center().y() - metrics_.pill.height() / 2),
            metrics_.pill};
}

double TreePlaces::xOf(double column, int columns) const {
    const double pitch = std::min(metrics_.width / columns, 4.5 * metrics_.columnWidth);
    return metrics_.left + metrics_.width / 2 + (column - (columns - 1) / 2.0) * pitch;
}

std::vector<PlacedRow> TreePlaces::rowsOf(Span layers) const {
    const int pathEnd = std::min(layers.end, scene_.path ? scene_.path->moveCount() + 1 : 0);
    const std::vector<StateId> path =
        layers.first < pathEnd ? scene_.path->ids(layers.first, pathEnd - 1) : std::vector<StateId>();
    std::vector<PlacedRow> rows;
    for (int layer = layers.first; layer < layers.end; ++layer) {
        PlacedRow row{layer};
        if (layer < pathEnd)
            row.onPath = scene_.tree->indexOf(scene_.trace().wayTo(path[layer - layers.first]), layer);
        if (layer < scene_.tree->count())
            place(row);
        rows.push_back(std::move(row));
    }
    return rows;
}

void TreePlaces::place(PlacedRow& row) const {
    const TreeRows& tree = *scene_.tree;
    const int size = tree.sizeOf(row.layer);
    if (size <= metrics_.columns) {
        for (int index = 0; index < size; ++index) {
            const double x = metrics_.isTidy
                                 ? xOf(tree.columnOf(tree.wayAt(row.layer, index)), tree.leafCount())
                                 : xOf(index, size);
            row.places.push_back({{index, index + 1}, boxAt(x, row.layer)});
        }
        std::ranges::sort(row.places, {}, [](const Slot& slot) { return slot.box.x(); });
        return;
    }
    const auto opened = camera_.opened.find(row.layer);
    row.isOpened = opened != camera_.opened.end();
    for (const Fold& fold : foldRow(size, metrics_.columns,
                                    row.onPath ? std::optional(Pin{*row.onPath, pathColumn_}) : std::nullopt,
                                    row.isOpened ? std::optional(opened->second) : std::nullopt))
        row.places.push_back({fold.span, boxAt(xOf(fold.column, metrics_.columns), row.layer)});
}

} // namespace decant
