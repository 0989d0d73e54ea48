#pragma once

#include "solver/search/breadth_first.h"

#include <memory>

namespace decant {

/// The search loop, compiled together with one kind of store.
class Engine {
public:
    virtual ~Engine() = default;

    /// The start is there from the beginning.
    virtual std::shared_ptr<const StateList> states() const = 0;
    virtual void expand(Queue& queue, int moveLimit, int count) = 0;
};

template <class Store>
class EngineWith : public Engine {
public:
    explicit EngineWith(Store store) : store_(std::move(store)) {}

    std::shared_ptr<const StateList> states() const override { return store_.states(); }

#if defined(NDEBUG) && defined(__GNUC__) // with sanitizers, flattening six jugs takes many minutes
    [[gnu::flatten]]
#endif
    void
    expand(Queue& queue, int moveLimit, int count) override {
        // On the stack, the compiler can see that writing to the arrays leaves these fields alone, and
        // keeps them in registers.
        Queue ownQueue = queue;
        Store ownStore = std::move(store_);
        breadthFirst(ownQueue, ownStore, moveLimit, count);
        store_ = std::move(ownStore);
        queue = ownQueue;
    }

private:
    Store store_;
};

} // namespace decant
