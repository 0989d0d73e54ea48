#pragma once

#include "solver/search/ledger.h"
#include "solver/search/strategy.h"

#include <memory>

namespace decant {

/// A state, as one parent leads to it.
struct Way {
    StateId state;
    StateId parent; ///< The start is its own.
    int layer;
};

/// What a search has found so far: the states in order of discovery, the ways to them, and the order in which
/// they were taken. A trace never changes, even if its search goes on, and a copy is cheap.
class Trace {
public:
    static constexpr Turn noTurn = INT32_MAX;

    const Puzzle& puzzle() const { return record_->puzzle; }
    Strategy strategy() const { return record_->strategy; }
    /// Whether it is breadth-first, so that ids, turns and ways are the same numbers and a layer is a range.
    bool goesByLayers() const { return ledger_ == nullptr; }

    // States.

    StateId size() const { return extent_.seen; }
    /// No id of this search will ever reach this.
    StateId room() const { return record_->room; }
    State state(StateId id) const {
        assert(id >= 0 && id < size());
        return record_->states->at(id);
    }
    /// The start is its own parent.
    StateId parent(StateId id) const {
        assert(id >= 0 && id < size());
        return goesByLayers() ? record_->parents[id] : way(wayTo(id)).parent;
    }
    /// Its depth in the search's tree. O(log n).
    int layerOf(StateId id) const;

    /// What the search counts of the way to it: water if it weighs that, and otherwise moves.
    std::int64_t costOf(StateId id) const {
        return weighsWater(strategy()) ? waterOf(wayTo(id)) : layerOf(id);
    }

    // Ways.

    WayId wayCount() const { return extent_.ways; }
    Way way(WayId way) const;
    /// The way that a state had once there were so many.
    WayId wayTo(StateId id, WayId among) const;
    WayId wayTo(StateId id) const { return wayTo(id, wayCount()); }
    std::optional<WayId> replacementOf(WayId way) const;
    // For a search that weighs water: that moved so far, and the same plus the estimate.
    std::int64_t waterOf(WayId way) const { return priceOf(way).water; }
    std::int64_t priorityOf(WayId way) const { return priceOf(way).priority; }

    // Turns.

    /// How many states have been taken, and have had their moves tried unless they are at the move limit.
    Turn takenCount() const { return extent_.taken; }
    /// How many states have a known turn, and a final way. A queue's states have both while they wait.
    Turn orderedCount() const { return goesByLayers() ? size() : takenCount(); }
    /// `noTurn` if that is not known.
    Turn turnOf(StateId id) const {
        if (goesByLayers())
            return id;
        const Turn after = ledger_->standings[id].turnAfter.load(std::memory_order_relaxed);
        return after > 0 && after <= takenCount() ? after - 1 : noTurn;
    }
    StateId takenAt(Turn turn) const {
        assert(turn >= 0 && turn < orderedCount());
        return goesByLayers() ? turn : ledger_->takings[turn].state;
    }
    /// Among the states that have a turn, from a given turn onwards. O(states).
    std::optional<StateId> find(const State& state, Turn from = 0) const;

    /// Of the states that have a turn. Unless the search is finished, more may come to any layer but a
    /// queue's earlier ones.
    int layerCount() const { return extent_.layers; }
    /// The turn of a layer's first state. For 0 to layerCount(), which gives orderedCount().
    Turn layerStart(int layer) const {
        assert(layer >= 0 && layer <= layerCount());
        return layer == layerCount() ? orderedCount() : record_->layerStarts[layer];
    }
    /// The deepest layer that has been entered by a turn. O(log n).
    int deepestLayerAt(Turn turn) const;

    // Once so many states had been taken and dealt with. O(log n).
    StateId seenAfter(Turn taken) const;
    WayId waysAfter(Turn taken) const;
    /// Those at the move limit do not count.
    StateId expandedAfter(Turn taken) const;

    /// As it was once so many states had been seen and taken, and so many ways made.
    Trace earlier(StateId seen, Turn taken, WayId ways) const;

    /// Whether no state is left waiting.
    bool isFinished() const { return takenCount() == size(); }
    /// Whether one more move than the limit allows would have found a new state.
    bool wasCutShort() const { return wasCutShort_; }

private:
    friend class Search;

    /// Sized for the worst case, so that it never moves while it is being read.
    struct Record {
        Puzzle puzzle;
        Strategy strategy;
        StateId room;
        ZeroedArray<Turn> layerStarts;
        std::shared_ptr<const StateList> states{};
        // One or the other.
        ZeroedArray<StateId> parents{};
        std::optional<Ledger> ledger{};
    };

    Trace() = default;

    const Ledger::Price& priceOf(WayId way) const {
        assert(weighsWater(strategy()) && way >= 0 && way < wayCount());
        return ledger_->prices[way];
    }

    std::shared_ptr<const Record> record_;
    const Ledger* ledger_ = nullptr;
    Extent extent_;
    bool wasCutShort_ = false;
};

} // namespace decant
