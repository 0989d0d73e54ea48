#pragma once

#include "solver/search/engine.h"
#include "solver/search/queue.h"

namespace decant {

/// A search that keeps the states that it has seen in a hash table, and so needs memory only for those. It
/// has room for so many. Throws std::bad_alloc.
std::unique_ptr<Engine> makeHashEngine(const Queue& queue, const Puzzle& puzzle, StateId room);

} // namespace decant
