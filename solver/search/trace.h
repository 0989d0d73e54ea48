#pragma once

#include "solver/search/dense/state_index.h"
#include "solver/search/zeroed_array.h"

namespace decant {

/// A state's place in the order of discovery. The start is 0.
using StateId = std::int32_t;

/// All that a search leaves: the states in order of discovery, their parents, and where each layer begins.
/// The queue at any moment is a slice of that order, so nothing else needs recording.
class Trace {
public:
    const StateIndex& index() const { return index_; }
    const Puzzle& puzzle() const { return index_.puzzle(); }

    StateId size() const { return size_; }
    /// No id of this search will ever reach this.
    StateId room() const { return static_cast<StateId>(index_.slotCount()); }
    Slot slot(StateId id) const { return slots_[id]; }
    State state(StateId id) const { return index_.stateAt(slots_[id]); }
    /// The start is its own parent.
    StateId parent(StateId id) const { return parents_[id]; }

    int layerCount() const { return layerCount_; }
    /// For 0 to layerCount(), which gives size().
    StateId layerStart(int layer) const { return layerStarts_[layer]; }
    /// O(log n).
    int layerOf(StateId id) const;

    /// Whether the last layer was left unexpanded because of the puzzle's move limit.
    bool reachedMoveLimit() const { return puzzle().moveLimit == layerCount_ - 1; }

    /// How many states had been seen once this many had been expanded. O(log n).
    StateId seenAfter(StateId expanded) const;

    /// Looks from a given place onwards. O(n).
    std::optional<StateId> find(const State& state, StateId from = 0) const;

private:
    template <class Shape>
    friend class Search;

    explicit Trace(const StateIndex& index);

    StateIndex index_;
    ZeroedArray<Slot> slots_;
    ZeroedArray<StateId> parents_;
    ZeroedArray<StateId> layerStarts_;
    StateId size_ = 0;
    int layerCount_ = 0;
};

} // namespace decant
