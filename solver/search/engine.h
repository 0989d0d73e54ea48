#pragma once

#include "solver/search/loop.h"

#include <memory>

namespace decant {

/// The search loop, compiled together with one frontier and one kind of store.
class Engine {
public:
    virtual ~Engine() = default;

    /// The start is there from the beginning.
    virtual std::shared_ptr<const StateList> states() const = 0;
    /// Takes at most so many states.
    virtual Extent run(int moveLimit, int count) = 0;
    /// Whether a move leads from a state to one that has not been seen. The search cannot go on after a yes.
    virtual bool leadsFurther(StateId id) = 0;
};

template <class Frontier, class Store>
class EngineWith : public Engine {
public:
    EngineWith(Frontier frontier, Store store) : frontier_(std::move(frontier)), store_(std::move(store)) {}

    std::shared_ptr<const StateList> states() const override { return store_.states(); }

#if defined(NDEBUG) && defined(__GNUC__) // with sanitizers, flattening six jugs takes many minutes
    [[gnu::flatten]]
#endif
    Extent
    run(int moveLimit, int count) override {
        // On the stack, the compiler can see that writing to the arrays leaves these fields alone, and
        // keeps them in registers.
        Frontier frontier = std::move(frontier_);
        Store store = std::move(store_);
        search(frontier, store, moveLimit, count);
        store_ = std::move(store);
        frontier_ = std::move(frontier);
        return frontier_.extent();
    }

    bool leadsFurther(StateId id) override {
        bool isNew = false;
        store_.forEachSuccessor(
            id, [&](const auto& next) { isNew = isNew || store_.addIfNew(next, frontier_.nextId()); });
        return isNew;
    }

private:
    Frontier frontier_;
    Store store_;
};

template <class Frontier, class Store>
std::unique_ptr<Engine> engineWith(Frontier frontier, Store store) {
    return std::make_unique<EngineWith<Frontier, Store>>(std::move(frontier), std::move(store));
}

} // namespace decant
