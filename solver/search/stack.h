#pragma once

#include "solver/search/ledger.h"

namespace decant {

/// The frontier of a depth-first search. A waiting state that is met again moves to the top with its new
/// parent, so states are taken just as the recursive search would enter them.
class Stack : public LedgerKeeper {
public:
    explicit Stack(const LedgerKeeper& keeper) : LedgerKeeper(keeper) {}

    StateId take() {
        while (isReplaced(ways_.back()))
            ways_.pop_back();
        const WayId top = ways_.back();
        ways_.pop_back();
        return takeBy(top);
    }

    void push(const Successor& /*next*/) { ways_.push_back(addFirstWay()); }

    void pushIfBetter(const Successor& next) {
        if (isWaiting(next.id))
            ways_.push_back(addWay(next.id));
    }

private:
    std::vector<WayId> ways_{0}; ///< A replaced way stays until it comes to the top.
};

} // namespace decant
