#pragma once

#include "solver/search/path.h"

#include <functional>
#include <stop_token>

namespace decant {

/// The first step of the way that a search finds to a wanted state: the start itself if that is wanted, none
/// if there is no way. Throws Error if the way is too long to search for.
std::optional<Step> firstStepTowards(const Puzzle& puzzle, Strategy strategy,
                                     const std::function<bool(const State&)>& isWanted,
                                     const std::stop_token& stop);

} // namespace decant
