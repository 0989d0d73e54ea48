#pragma once

#include "solver/search/engine.h"
#include "solver/search/heap.h"
#include "solver/search/stack.h"

namespace decant {

/// How a search remembers the states that it has seen. Both give the same trace.
enum class StoreKind { Dense, Hash };

// Searches whose store can tell the id of a state that is met again. They have room for so many states, and
// throw std::bad_alloc.
std::unique_ptr<Engine> makeIdEngine(Stack stack, const Puzzle& puzzle, StoreKind kind, StateId room);
std::unique_ptr<Engine> makeIdEngine(Heap heap, const Puzzle& puzzle, StoreKind kind, StateId room);

} // namespace decant
