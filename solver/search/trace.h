#pragma once

#include "solver/search/state_list.h"
#include "solver/search/zeroed_array.h"

#include <cassert>

namespace decant {

/// What a search has found so far: the states in order of discovery, their parents, and where each layer
/// begins. A trace never changes, even if its search goes on, and a copy is cheap.
class Trace {
public:
    const Puzzle& puzzle() const { return record_->puzzle; }

    StateId size() const { return size_; }
    /// No id of this search will ever reach this.
    StateId room() const { return record_->room; }
    State state(StateId id) const {
        assert(id >= 0 && id < size_);
        return record_->states->at(id);
    }
    /// The start is its own parent.
    StateId parent(StateId id) const {
        assert(id >= 0 && id < size_);
        return record_->parents[id];
    }
    /// Looks from a given id onwards. O(states).
    std::optional<StateId> find(const State& state, StateId from = 0) const {
        return record_->states->find(state, from, size_);
    }

    /// Unless the search is finished, the last layer may have more states to come.
    int layerCount() const { return layerCount_; }
    /// For 0 to layerCount(), which gives size().
    StateId layerStart(int layer) const {
        assert(layer >= 0 && layer <= layerCount_);
        return layer == layerCount_ ? size_ : record_->layerStarts[layer];
    }
    /// O(log n).
    int layerOf(StateId id) const;

    /// How many states have had their moves tried. Those at the move limit never do.
    StateId expanded() const { return expanded_; }
    /// How many states had been seen once this many had been expanded. O(log n).
    StateId seenAfter(StateId expanded) const;

    /// Whether nothing is left to expand.
    bool isFinished() const { return isFinished_; }
    /// Whether one more move than the limit allows would have found a new state.
    bool wasCutShort() const { return wasCutShort_; }

private:
    friend class Search;

    /// Sized for the worst case, so that it never moves while it is being read.
    struct Record {
        Puzzle puzzle;
        StateId room;
        std::shared_ptr<const StateList> states;
        ZeroedArray<StateId> parents;
        ZeroedArray<StateId> layerStarts;
    };

    Trace() = default;

    std::shared_ptr<const Record> record_;
    StateId size_ = 1;
    StateId expanded_ = 0;
    int layerCount_ = 1;
    bool isFinished_ = false;
    bool wasCutShort_ = false;
};

} // namespace decant
