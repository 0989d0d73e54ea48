#pragma once

#include "solver/files/output.h"
#include "solver/questions/solution.h"

namespace decant {

/// Streams the tree of all the states that a solution's trace holds, in Graphviz's DOT language.
void writeTree(const Solution& solution, const Sink& sink);

} // namespace decant
