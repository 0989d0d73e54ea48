#pragma once

#include "solver/check/visited/columns.h"
#include "solver/questions/cause.h"

namespace decant {

/// A program's own search, held against the true one.
struct Review {
    /// Each state once, in the order of first listing, with the fewest moves that it is listed with, counted
    /// from the start. The start may be absent.
    std::vector<Visit> visits;
    Message reading{}; ///< How the columns were read, if not in the usual order.
    /// The first thing wrong: a state that is impossible, late or missed. The way to a missed one ends with
    /// its listed parent and the move.
    std::optional<Cause> cause{};
};

/// A program that died on its way has not missed what it had yet to visit.
enum class Ending { Finished, CutShort };

/// None if no line is a state. Throws Error if the puzzle is too large to tell. O(states + lines × log
/// lines).
std::optional<Review> reviewVisits(const Task& task, const Listing& listing,
                                   Ending ending = Ending::Finished);
std::optional<Review> reviewVisits(const Task& task, std::string_view lines,
                                   Ending ending = Ending::Finished);

} // namespace decant
