#pragma once

#include "solver/questions/task.h"
#include "solver/text/message.h"

namespace decant {

/// "bfs", as on the command line and in files.
std::string_view keyOf(Strategy strategy);
/// In any letter case. Throws an Error that lists the keys.
Strategy strategyNamed(std::string_view key);

/// "Breadth-first"
Message titleOf(Strategy strategy);
/// "the queue"
Message frontierOf(Strategy strategy);

/// Why a search cannot run on a task; empty if it can.
Message whyUnfit(Strategy strategy, const Task& task);
/// Throws that as an Error.
void requireFit(Strategy strategy, const Task& task);

} // namespace decant
