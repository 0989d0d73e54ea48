#pragma once

#include "solver/check/visited/listing.h"
#include "solver/questions/solution.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace decant {

/// The true search of a task, as far as its limit lets it go, in which a listing's states can be looked up.
class Truth {
public:
    Truth(const Task& task, const Listing& listing);

    const Solution& solution() const { return solution_; }
    const Trace& trace() const { return *solution_.trace; }
    /// For a state that some order of the listing's columns gives. None if the search has not reached it.
    std::optional<StateId> idOf(const State& state) const;

private:
    Solution solution_; ///< Breadth-first, so that a layer is the fewest moves.
    boost::unordered_flat_map<State, StateId> ids_;
};

/// Searches to the end or to the limit. Throws Error if there is no memory even to begin.
Solution searchAsFarAsAllowed(const Task& task, Strategy strategy);

} // namespace decant
