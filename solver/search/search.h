#pragma once

#include "solver/search/trace.h"

#include <functional>
#include <stop_token>

namespace decant {

/// Sees the growing trace every few milliseconds, and once when it is whole. False ends the search.
using Watcher = std::function<bool(const Trace&)>;

/// The breadth-first search, over an index that is within the limit. O(states × moves) time; 8 bytes a
/// state and 4 a layer. When stopped it returns what it has. Throws std::bad_alloc.
Trace search(const StateIndex& index, const std::stop_token& stop = {}, const Watcher& watcher = {});

} // namespace decant
