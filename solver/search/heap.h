#pragma once

#include "solver/puzzle/goal.h"
#include "solver/search/ledger.h"
#include "solver/search/rising_queue.h"

namespace decant {

/// The frontier of Dijkstra's search, which takes the state with the least water moved so far, and of A*,
/// which adds an estimate of the water still to move. Ties go to the way that was pushed first.
class Heap : public LedgerKeeper {
public:
    /// With a goal to estimate the way to, it is A*.
    Heap(const LedgerKeeper& keeper, const Puzzle& puzzle, const std::optional<Goal>& goal)
        : LedgerKeeper(keeper), goal_(goal), jugCount_(puzzle.jugCount) {
        add(0, 0, goal ? goal->leastWaterFrom(puzzle.start, jugCount_) : 0);
    }

    StateId take() {
        WayId way = ways_.pop();
        while (isReplaced(way))
            way = ways_.pop();
        water_ = ledger().prices[way].water;
        return takeBy(way);
    }

    void push(const Successor& next) {
        add(addFirstWay(), water_ + next.amount, goal_ ? goal_->leastWaterFrom(next.state(), jugCount_) : 0);
    }

    void pushIfBetter(const Successor& next) {
        if (!isWaiting(next.id))
            return;
        const Ledger::Price old = ledger().prices[ledger().standings[next.id].latestWay];
        if (water_ + next.amount < old.water) {
            add(addWay(next.id), water_ + next.amount, old.priority - old.water);
            linkNewWays();
        }
    }

private:
    void add(WayId way, std::int64_t water, std::int64_t estimate) {
        ledger().prices[way] = {water, water + estimate};
        ways_.push(water + estimate, way);
    }

    std::optional<Goal> goal_;
    int jugCount_;
    /// A move lowers the estimate by no more than the water that it moves, so priorities never fall.
    RisingQueue ways_;
    std::int64_t water_ = 0; ///< Of the state that was taken last.
};

} // namespace decant
