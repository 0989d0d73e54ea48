#include "gui/model/cells/board.h"

#include "solver/puzzle/box.h"

#include <cassert>

namespace decant {

bool Board::isFlat(const Puzzle& puzzle) {
    return puzzle.jugCount <= (puzzle.allowed.keepsTotal() ? 3 : 2);
}

Board::Board(const Puzzle& puzzle, Axes axes) : puzzle_(puzzle), axes_(axes), unit_(commonDivisor(puzzle)) {
    assert(axes.x != axes.y && std::max(axes.x, axes.y) < puzzle.jugCount);
    const Box box = boxOf(puzzle);
    bounds_ = {cellOf(box.low), cellOf(box.high)};
    leastSum_ = bounds_.low.x + bounds_.low.y;
    mostSum_ = bounds_.high.x + bounds_.high.y;
    if (puzzle.allowed.keepsTotal()) {
        const std::int64_t leastHidden = totalOf(box.low) - leastSum_;
        const std::int64_t mostHidden = totalOf(box.high) - mostSum_;
        leastSum_ = std::max(leastSum_, totalOf(puzzle.start) - mostHidden);
        mostSum_ = std::min(mostSum_, totalOf(puzzle.start) - leastHidden);
    }
}

State Board::stateOf(Cell cell) const {
    assert(isFlat());
    State state{};
    if (puzzle_.jugCount == 3)
        state[3 - axes_.x - axes_.y] = static_cast<Amount>(totalOf(puzzle_.start) - cell.x - cell.y);
    state[axes_.x] = static_cast<Amount>(cell.x);
    state[axes_.y] = static_cast<Amount>(cell.y);
    return state;
}

bool Board::exists(Cell cell) const {
    return bounds_.contains(cell) && cell.x + cell.y >= leastSum_ && cell.x + cell.y <= mostSum_;
}

} // namespace decant
