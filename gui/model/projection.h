#pragma once

#include "solver/search/trace.h"

#include <functional>
#include <span>
#include <stop_token>

namespace decant {

/// The jugs whose amounts run right and up.
struct Axes {
    int x = 0;
    int y = 1;

    bool operator==(const Axes&) const = default;
};

struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;

    bool operator==(const Cell&) const = default;
};

/// Both corners included.
struct CellRange {
    Cell low;
    Cell high;

    bool contains(Cell cell) const {
        return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y;
    }
};

/// A state's id plus one, so that untouched memory means "no state".
using Place = StateId;

/// A straight row of cells on the border of a flat grid.
struct Edge {
    Cell first;
    Cell step;
    std::span<const Place> places;

    Cell cellAt(std::int64_t n) const { return {first.x + n * step.x, first.y + n * step.y}; }
    /// The first and last of its cells that lie in a range; first > last if none does.
    std::pair<std::int64_t, std::int64_t> clippedTo(const CellRange& range) const;
};

/// Finds the states of a trace, which must outlive it, by their cell on the grid.
///
/// A grid is flat if two amounts fix the state. Then states lie on its border, one to a cell, and the table
/// goes by slot. Otherwise a cell holds many, and the table goes by cell.
class Projection {
public:
    static bool isFlat(const Puzzle& puzzle);

    /// O(states). Incomplete if stopped.
    Projection(const Trace& trace, Axes axes, const std::stop_token& stop = {});

    bool isFlat() const { return isFlat(trace_->puzzle()); }
    Axes axes() const { return axes_; }
    Cell cellOf(const State& state) const { return {state[axes_.x], state[axes_.y]}; }
    /// For a flat grid.
    State stateOf(Cell cell) const;

    const CellRange& bounds() const { return bounds_; }
    /// No two cells that hold states are closer than this.
    Amount spacing() const { return spacing_; }
    /// Under a fixed total, only cells with x + y in this range exist.
    std::int64_t leastSum() const { return leastSum_; }
    std::int64_t mostSum() const { return mostSum_; }
    bool exists(Cell cell) const;

    std::optional<StateId> firstIn(Cell cell) const;
    StateId countIn(Cell cell) const;
    /// The state found next in the same cell.
    std::optional<StateId> nextInCell(StateId id) const;
    /// For a grid that is not flat: the places of row y's cells, one for each unit, from its first cell on.
    std::span<const Place> row(std::int64_t y) const;
    std::int64_t rowStart(std::int64_t y) const { return std::max(bounds_.low.x, leastSum_ - y); }
    std::int64_t rowEnd(std::int64_t y) const { return std::min(bounds_.high.x, mostSum_ - y); }

    /// For a flat grid; the start is an edge of one cell.
    const std::vector<Edge>& edges() const { return edges_; }

    /// Visits each cell in the range that holds a state; a corner, perhaps twice.
    void forEachIn(const CellRange& range, const std::function<void(Cell, StateId)>& visit) const;

    /// The first state of the nearest cell that holds any, going in a direction such as {1, 0}.
    std::optional<StateId> neighbour(Cell from, Cell direction) const;

private:
    void fillBySlot(const std::stop_token& stop);
    void fillByCell(const std::stop_token& stop);
    std::size_t entryOf(Cell cell) const;

    const Trace* trace_;
    Axes axes_;
    Amount unit_;
    Amount spacing_ = unit_;
    CellRange bounds_;
    std::int64_t leastSum_;
    std::int64_t mostSum_;
    std::int64_t rowWidth_ = 0;
    ZeroedArray<Place> places_;
    ZeroedArray<StateId> counts_;
    ZeroedArray<Place> nextPlaces_;
    std::vector<Edge> edges_;
};

} // namespace decant
