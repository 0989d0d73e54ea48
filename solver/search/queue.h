#pragma once

#include "solver/search/state_list.h"

#include <cassert>

namespace decant {

/// The frontier of a breadth-first search. It holds one layer and then the next, so a state is first found by
/// the fewest moves. States are numbered as they join it, so it needs no list of its own: it is the ids from
/// the front up to the next one to be given out. It notes parents and layers in the arrays that it is given,
/// and begins with the start in it.
class Queue {
public:
    Queue(StateId* parents, Turn* layerStarts) : parents_(parents), layerStarts_(layerStarts) {
        layerStarts_[1] = layerEnd_;
    }

    bool isEmpty() const { return front_ == end_; }
    StateId nextId() const { return end_; }
    Extent extent() const { return {end_, front_, end_, layer_ + (end_ > layerEnd_ ? 2 : 1)}; }

    StateId take() {
        assert(!isEmpty());
        if (front_ == layerEnd_) {
            layerEnd_ = end_;
            layerStarts_[++layer_ + 1] = layerEnd_;
        }
        return front_++;
    }
    /// How many moves lead to the state that was taken last.
    int layer() const { return layer_; }

    /// Adds the state that has the next id.
    void push(const auto& /*next*/) { parents_[end_++] = front_ - 1; }
    /// No later way is shorter than the first.
    void pushIfBetter(const auto& /*next*/) {}

private:
    StateId* parents_;
    Turn* layerStarts_;
    StateId front_ = 0;
    StateId end_ = 1;
    StateId layerEnd_ = 1;
    int layer_ = 0;
};

} // namespace decant
