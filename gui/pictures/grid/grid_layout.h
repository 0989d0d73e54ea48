#pragma once

#include "gui/pictures/grid/goal_marks.h"
#include "gui/pictures/viewport.h"

namespace decant {

/// How states are drawn, by how many pixels each one has.
enum class Detail {
    Discs, ///< one by one
    Bands, ///< a flat grid's border, shaded by the share of it seen
    Tiles, ///< a filled grid, as an image
};

/// What the grid of a scene shows in one viewport, and where.
struct GridLayout {
    /// The scene must outlive it.
    GridLayout(const Scene& shown, const Viewport& viewport);

    const Scene& scene;
    Viewport view;
    Detail detail;
    std::vector<GoalMark> goals;

    QPointF pixelOf(const State& state) const { return view.toPixel(scene.projection->cellOf(state)); }
    QPointF pixelOf(StateId id) const { return view.toPixel(scene.cellOf(id)); }

    /// The first state of each cell in view, in order of discovery. For a layout that numbers its states.
    std::vector<std::pair<StateId, Cell>> visibleStates() const;

    /// Of the rings and squares around a state.
    double ringRadius() const { return view.markRadius() + std::clamp(view.markRadius() / 4, 3.0, 6.0); }

    // Which marks there are. The painters and the legend both go by these.

    /// On a border too long for discs, arrows are thin and have no heads.
    bool hasHairlines() const { return detail != Detail::Discs && scene.projection->isFlat(); }
    bool showsEarlierMoves() const;
    /// Whether states are large and few enough to be drawn one by one, with their layers.
    bool numbersStates() const;
    bool showsCounts() const;
    /// Whether the queue is short enough for its states to be marked one by one.
    bool marksQueue() const;
    bool enlargesQueue() const;
    /// The selected state, unless the goal's ring marks it already.
    std::optional<StateId> framedSelection() const;
    /// By layer, a state is current only at the answer's step, where it mostly has the goal's ring.
    bool framesCurrent() const;
    /// In a game, the last states of the player's trail.
    std::span<const State> shownTrail() const;
};

} // namespace decant
