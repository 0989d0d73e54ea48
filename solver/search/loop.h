#pragma once

#include "solver/search/state_list.h"

namespace decant {

/// Every search: take a state from the frontier, try each move on it, and put in what is new or better.
/// This takes at most `count` states, so that the caller can look up in between.
///
/// The frontier makes the search what it is: see queue.h, stack.h and heap.h. The store remembers the states
/// that have been seen, and knows where moves lead:
///   store.forEachSuccessor(id, visit)   calls visit(next) for each move
///   store.addIfNew(next, id)            keeps a state under an id, unless it has been seen already
template <class Frontier, class Store>
void search(Frontier& frontier, Store& store, int moveLimit, int count) {
    for (; count > 0 && !frontier.isEmpty(); --count) {
        const StateId state = frontier.take();
        if (frontier.layer() == moveLimit)
            continue;
        store.forEachSuccessor(state, [&](const auto& next) {
            if (store.addIfNew(next, frontier.nextId()))
                frontier.push(next);
            else
                frontier.pushIfBetter(next);
        });
    }
}

} // namespace decant
