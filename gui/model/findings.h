#pragma once

#include "solver/questions/solution.h"

#include <memory>

namespace decant {

/// The search on show, and perhaps a different one beside it.
struct Searches {
    Strategy shown = Strategy::BreadthFirst;
    std::optional<Strategy> rival{};

    bool operator==(const Searches&) const = default;
};

/// What those have found, and what the task's own search has. One search is one solution, however many of
/// these it is.
struct Findings {
    std::shared_ptr<const Solution> truth{};
    std::shared_ptr<const Solution> shown{};
    std::shared_ptr<const Solution> rival{}; ///< Null if there is none.

    bool canBeDrawn() const { return shown->trace && (!rival || rival->trace); }
    bool operator==(const Findings&) const = default;
};

} // namespace decant
