#pragma once

#include "gui/model/cells/strip.h"

#include <stop_token>

namespace decant {

/// Evenly spaced amounts along one axis, each of which stands for those up to the next.
struct Sampling {
    std::int64_t first;
    std::int64_t stride;
    int count;

    std::int64_t at(int n) const { return first + n * stride; }
};

/// A board with the states of a trace on it, found by their cells. There are three ways to keep them: a table
/// along the border, a table of all cells, and a tree for a few states on a vast grid.
class Projection : public Board {
public:
    /// O(states), or O(new states) if it can go on from an earlier projection of the same search, which no
    /// other call may be going on from at the time. Of no use if stopped.
    static std::shared_ptr<const Projection>
    of(const Trace& trace, Axes axes, const std::stop_token& stop = {}, const Projection* earlier = nullptr);

    virtual ~Projection() = default;

    /// No two cells that hold states are closer than this.
    Amount spacing() const { return spacing_; }

    /// Visits each cell in the range that holds a state; a corner, perhaps twice.
    virtual void forEachIn(const CellRange& range, const CellVisitor& visit) const = 0;
    std::optional<StateId> firstIn(Cell cell) const;
    /// While the search goes on, this may count states that it has found since.
    virtual StateId countIn(Cell cell) const { return firstIn(cell) ? 1 : 0; }
    /// In order of discovery.
    virtual std::vector<StateId> statesIn(Cell cell) const;

    /// The sides of the border, and the start as a strip of one cell, if states are kept that way.
    virtual std::span<const Strip> border() const { return {}; }
    /// Otherwise, a rank for each block of cells, row by row from the bottom. O(blocks).
    virtual std::vector<Rank> sample(const Sampling& /*across*/, const Sampling& /*up*/) const { return {}; }
    /// Whether most cells are empty, so that a lone state needs a mark larger than its cell.
    virtual bool isSparse() const { return false; }

    /// The first state of the nearest cell that holds any, going in a direction such as {1, 0}.
    std::optional<StateId> neighbour(Cell from, Cell direction) const;

protected:
    Projection(const Trace& trace, const Board& board);

    StateId stateCount() const { return stateCount_; }

private:
    StateId stateCount_;
    Amount spacing_;
};

// Each is in a file of its own. The tables give null where they would be too large.

std::shared_ptr<const Projection> makeBorderTable(const Trace& trace, const Board& board,
                                                  const std::stop_token& stop, const Projection* earlier);
std::shared_ptr<const Projection> makeCellTable(const Trace& trace, const Board& board,
                                                const std::stop_token& stop, const Projection* earlier);
std::shared_ptr<const Projection> makeCellTree(const Trace& trace, const Board& board,
                                               const std::stop_token& stop);

} // namespace decant
