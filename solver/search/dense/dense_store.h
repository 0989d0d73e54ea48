#pragma once

#include "solver/search/dense/state_index.h"
#include "solver/search/engine.h"
#include "solver/search/queue.h"

namespace decant {

/// A search that marks states as seen in an array of bits, one for each slot of an index that is within the
/// limit. It keeps 4 bytes a state. Throws std::bad_alloc.
std::unique_ptr<Engine> makeDenseEngine(const Queue& queue, const StateIndex& index);

} // namespace decant
