#pragma once

#include "solver/search/state_list.h"

#include <cassert>

namespace decant {

/// The frontier of a breadth-first search. States are numbered as they join it, so it needs no list of its
/// own: it is the ids from the front up to the next one to be given out. It notes parents and layers in the
/// arrays that it is given, and begins with the start in it.
class Queue {
public:
    Queue(StateId* parents, StateId* layerStarts) : parents_(parents), layerStarts_(layerStarts) {
        layerStarts_[1] = layerEnd_;
    }

    bool isEmpty() const { return front_ == end_; }
    StateId front() const { return front_; }
    /// How many moves lead to the state at the front.
    int frontLayer() const { return layer_; }
    StateId nextId() const { return end_; }
    int layerCount() const { return layer_ + (end_ > layerEnd_ ? 2 : 1); }

    /// Adds the state that has the next id.
    void push(StateId parent) { parents_[end_++] = parent; }

    /// For when the front state's successors have all been pushed.
    void pop() {
        assert(!isEmpty());
        if (++front_ == layerEnd_ && !isEmpty()) {
            layerEnd_ = end_;
            layerStarts_[++layer_ + 1] = layerEnd_;
        }
    }

private:
    StateId* parents_;
    StateId* layerStarts_;
    StateId front_ = 0;
    StateId end_ = 1;
    StateId layerEnd_ = 1;
    int layer_ = 0;
};

} // namespace decant
