#pragma once

#include "gui/pictures/camera.h"
#include "gui/pictures/tree/tree_metrics.h"

namespace decant {

/// The place of one way, or of a group of them.
struct Slot {
    Span span;
    QRectF box;
};

/// One row's slots, from left to right.
struct PlacedRow {
    int layer = 0;
    std::vector<Slot> places{};
    std::optional<int> onPath{}; ///< The index of the selected path's way, which is never part of a group.
    bool isOpened = false;

    bool holds(const Slot& slot, int index) const {
        return slot.span.contains(index) && (index != onPath || slot.span.size() == 1);
    }
    const Slot& slotOf(int index) const {
        return *std::ranges::find_if(places, [&](const Slot& slot) { return holds(slot, index); });
    }
};

/// Where the ways of a tree stand. The cursor decides only how far it is scrolled.
class TreePlaces {
public:
    /// The scene must outlive it.
    TreePlaces(const Scene& scene, const QRectF& area, Typeface face, Camera camera);

    const TreeMetrics& metrics() const { return metrics_; }
    const Camera& camera() const { return camera_; }

    double topRow() const { return topRow_; }
    /// As far as the tree can be scrolled.
    double allowedTopRow(double wanted) const {
        return std::clamp<double>(wanted, 0, metrics_.rowCount - metrics_.rowsInSight);
    }
    /// The row to which the last step added, or would have.
    int cursorRow() const;
    /// The rows of which anything shows.
    Span inSight() const;
    bool showsWhole(int layer) const {
        return layer >= topRow_ && layer + 1 <= topRow_ + metrics_.rowsInSight;
    }

    QRectF bandOf(int layer) const;
    QRectF boxAt(double x, int layer) const;
    /// Any rows, in sight or not.
    std::vector<PlacedRow> rowsOf(Span layers) const;

private:
    void place(PlacedRow& row) const;
    double xOf(double column, int columns) const;

    const Scene& scene_;
    TreeMetrics metrics_;
    Camera camera_;
    double topRow_;
    int pathColumn_ = 0;
};

} // namespace decant
