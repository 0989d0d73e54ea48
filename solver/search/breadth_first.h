#pragma once

#include "solver/search/queue.h"

namespace decant {

/// Breadth-first search: take the state that has waited longest, try each move on it, and queue what is new.
/// A state that is found first is found by the fewest moves, because the queue holds one layer and then the
/// next. This expands at most `count` states, so that the caller can look up in between.
///
/// The store remembers the states that have been seen, and knows where moves lead:
///   store.forEachSuccessor(id, visit)   calls visit(next) for each move, in the puzzle's order
///   store.addIfNew(next, id)            keeps a state under an id, unless it has been seen already
template <class Store>
void breadthFirst(Queue& queue, Store& store, int moveLimit, int count) {
    const StateId last = queue.front() + count;
    while (queue.front() < last && !queue.isEmpty() && queue.frontLayer() < moveLimit) {
        const StateId state = queue.front();
        store.forEachSuccessor(state, [&](const auto& next) {
            if (store.addIfNew(next, queue.nextId()))
                queue.push(state);
        });
        queue.pop();
    }
}

} // namespace decant
