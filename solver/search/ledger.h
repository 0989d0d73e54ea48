#pragma once

#include "solver/search/state_list.h"
#include "solver/search/zeroed_array.h"

#include <atomic>
#include <cassert>
#include <utility>

namespace decant {

/// What a search writes down if a waiting state can get a new parent. Nothing is overwritten: the state gets
/// a new way, and the old one points to it. So any earlier moment can be read, by any thread, while the
/// search goes on.
struct Ledger {
    struct Entry {
        StateId state;
        Turn from;                     ///< The parent's.
        std::atomic<WayId> replacedBy; ///< 0 for none.
    };
    struct Price {
        std::int64_t water;
        std::int64_t priority;
    };
    struct Standing {
        WayId firstWay;
        WayId latestWay;             ///< For the search's own thread only; see linkNewWays().
        std::atomic<Turn> turnAfter; ///< Its turn plus one; 0 while it waits.
    };
    struct Taking {
        StateId state;
        WayId way;
        int layer;
        // Before it was taken.
        StateId seen;
        WayId ways;
        StateId expanded;
    };

    Ledger(StateId room, WayId wayRoom, bool hasPrices)
        : entries(wayRoom), prices(hasPrices ? wayRoom : 0), standings(room), takings(room) {}

    ZeroedArray<Entry> entries;      ///< By way.
    ZeroedArray<Price> prices;       ///< By way, where water counts.
    ZeroedArray<Standing> standings; ///< By state.
    ZeroedArray<Taking> takings;     ///< By turn.
};

/// A state that a move leads to, for a frontier that has to tell which state it is meeting again.
struct Successor {
    const State* before;
    Move move;
    Amount amount;
    StateId id; ///< `unseen` if it has none yet.

    static constexpr StateId unseen = -1;

    State state() const { return afterMoving(amount, *before, move); }
};

/// The part that the stack and the heap share: it keeps a ledger, which begins with the start waiting.
class LedgerKeeper {
public:
    LedgerKeeper(Ledger& ledger, Turn* layerStarts, int moveLimit)
        : ledger_(&ledger), layerStarts_(layerStarts), moveLimit_(moveLimit) {}

    bool isEmpty() const { return extent_.taken == extent_.seen; }
    StateId nextId() const { return extent_.seen; }
    /// The ledger is complete up to this.
    Extent extent() {
        linkNewWays();
        return extent_;
    }
    /// How many moves lead to the state that was taken last.
    int layer() const { return layer_; }

protected:
    Ledger& ledger() const { return *ledger_; }

    bool isWaiting(StateId id) const { return !isTaken_[id]; }
    /// For a way at the front: a better one would have come there first.
    bool isReplaced(WayId way) const { return !isWaiting(ledger_->entries[way].state); }

    /// From the state that was taken last to the one with the next id.
    WayId addFirstWay() {
        ledger_->standings[extent_.seen].firstWay = extent_.ways;
        ledger_->standings[extent_.seen].latestWay = extent_.ways;
        isTaken_.push_back(false);
        return addWay(extent_.seen++);
    }

    /// From the state that was taken last to one that waits.
    WayId addWay(StateId id) {
        assert(isWaiting(id));
        ledger_->entries[extent_.ways].state = id;
        ledger_->entries[extent_.ways].from = extent_.taken - 1;
        return extent_.ways++;
    }

    /// Points replaced ways to the new ones. Doing many at once lets their cache misses overlap.
    void linkNewWays() {
        for (; linked_ < extent_.ways; ++linked_) {
            const WayId old =
                std::exchange(ledger_->standings[ledger_->entries[linked_].state].latestWay, linked_);
            ledger_->entries[old].replacedBy.store(old == linked_ ? 0 : linked_, std::memory_order_relaxed);
        }
    }

    StateId takeBy(WayId way) {
        assert(!isReplaced(way));
        const Ledger::Entry& entry = ledger_->entries[way];
        layer_ = way == 0 ? 0 : ledger_->takings[entry.from].layer + 1;
        if (layer_ == extent_.layers)
            layerStarts_[extent_.layers++] = extent_.taken;
        ledger_->takings[extent_.taken] = {entry.state, way, layer_, extent_.seen, extent_.ways, expanded_};
        ledger_->standings[entry.state].turnAfter.store(++extent_.taken, std::memory_order_relaxed);
        isTaken_[entry.state] = true;
        expanded_ += layer_ < moveLimit_ ? 1 : 0;
        return entry.state;
    }

private:
    Ledger* ledger_;
    Turn* layerStarts_;
    int moveLimit_;
    Extent extent_;
    std::vector<bool> isTaken_{false}; ///< The ledger knows too, but this fits in the cache.
    WayId linked_ = 1;
    StateId expanded_ = 0;
    int layer_ = 0;
};

} // namespace decant
