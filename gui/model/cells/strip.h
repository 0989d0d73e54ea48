#pragma once

#include "gui/model/cells/board.h"
#include "solver/search/trace.h"

#include <atomic>
#include <functional>
#include <span>

namespace decant {

/// A state's place in the order of discovery, counted from 1, so that untouched memory means "no state".
using Rank = StateId;

/// A table of ranks is filled further while older scenes still read it. An entry is written once.
using SharedRank = std::atomic<Rank>;

using CellVisitor = std::function<void(Cell, StateId first)>;

/// A straight row of cells, with the rank of the first state in each.
struct Strip {
    Cell first;
    Cell step;
    std::span<const SharedRank> ranks;
    Rank latest; ///< Later ranks are not yet the scene's to see.

    std::int64_t size() const { return std::ssize(ranks); }
    Cell cellAt(std::int64_t n) const { return {first.x + n * step.x, first.y + n * step.y}; }
    Rank rankAt(std::int64_t n) const {
        const Rank rank = ranks[n].load(std::memory_order_relaxed);
        return rank <= latest ? rank : 0;
    }

    /// The first and last of its cells that lie in a range; first > last if none does.
    std::pair<std::int64_t, std::int64_t> clippedTo(const CellRange& range) const;
    void forEachIn(const CellRange& range, const CellVisitor& visit) const;
};

} // namespace decant
