#pragma once

#include "solver/puzzle/puzzle.h"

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

    bool isEmpty() const { return low.x > high.x || low.y > high.y; }
    bool contains(Cell cell) const {
        return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y;
    }
};

/// The grid of a puzzle on two axes, with no states on it yet.
class Board {
public:
    /// A grid is flat if two amounts fix the state. Then states lie on its border, one to a cell. Otherwise a
    /// cell holds many.
    static bool isFlat(const Puzzle& puzzle);

    Board(const Puzzle& puzzle, Axes axes);

    bool isFlat() const { return isFlat(puzzle_); }
    Axes axes() const { return axes_; }
    Cell cellOf(const State& state) const { return {state[axes_.x], state[axes_.y]}; }
    /// For a flat grid.
    State stateOf(Cell cell) const;

    const CellRange& bounds() const { return bounds_; }
    /// Every amount that can occur is a multiple of this.
    Amount unit() const { return unit_; }
    /// Under a fixed total, only cells with x + y in this range exist.
    std::int64_t leastSum() const { return leastSum_; }
    std::int64_t mostSum() const { return mostSum_; }
    bool exists(Cell cell) const;
    /// For a flat grid: whether a cell stands for these amounts, which may be any at all.
    bool holds(const State& state) const { return exists(cellOf(state)) && stateOf(cellOf(state)) == state; }
    std::int64_t rowStart(std::int64_t y) const { return std::max(bounds_.low.x, leastSum_ - y); }
    std::int64_t rowEnd(std::int64_t y) const { return std::min(bounds_.high.x, mostSum_ - y); }

private:
    Puzzle puzzle_;
    Axes axes_;
    Amount unit_;
    CellRange bounds_;
    std::int64_t leastSum_;
    std::int64_t mostSum_;
};

} // namespace decant
