#pragma once

#include "gui/model/scene.h"

namespace decant {

/// Cuts a scene's steps into columns of equal width: a layer each where the search goes by layers, and
/// otherwise a state taken. A position is a column and the share of its steps that are done.
class TimelineScale {
public:
    /// The scene must outlive it.
    explicit TimelineScale(const Scene& scene);

    int columnCount() const { return columnCount_; }
    /// From 0 to columnCount(). O(log² n).
    double positionOf(std::int64_t step) const;
    std::int64_t stepAt(double position) const;

    /// How many states of one search wait during some columns, on average; 0 once it has ended.
    double waitingIn(const Scene& side, int first, int end) const;
    /// The state that a search takes first in a column in which some wait.
    StateId firstTakenIn(const Scene& side, int column) const;

private:
    std::int64_t firstStepOf(int column) const;
    /// Side by side, a search ends at its return.
    Turn turnCountOf(const Solution& solution) const;

    const Scene& scene_;
    Steps steps_;
    int columnCount_;
};

} // namespace decant
