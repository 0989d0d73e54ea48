#include "solver/check/visited/truth.h"

#include "solver/questions/explanation.h"
#include "solver/questions/solver.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace decant {
namespace {

/// Summed over a state's amounts, this gives a key that does not depend on their order.
std::uint64_t scatter(std::int64_t amount) {
    const std::uint64_t mixed = (static_cast<std::uint64_t>(amount) + 1) * 0x9E37'79B9'7F4A'7C15;
    return (mixed ^ mixed >> 29) * mixed;
}

/// The keys of all the states that the lines may mean.
boost::unordered_flat_set<std::uint64_t> keysOf(const Listing& listing, const Puzzle& puzzle) {
    boost::unordered_flat_set<std::uint64_t> keys;
    for (const Table& table : listing.tables()) {
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            std::uint64_t key = 0;
            auto leftOut =
                static_cast<std::uint64_t>(totalOf(puzzle.start)); // unsigned, as rubbish may overflow
            for (const std::int64_t number : table.row(row)) {
                key += scatter(number);
                leftOut -= number;
            }
            if (table.width <= puzzle.jugCount) {
                keys.insert(table.width < puzzle.jugCount ? key + scatter(static_cast<std::int64_t>(leftOut))
                                                          : key);
                continue;
            }
            for (const std::int64_t moves : table.row(row))
                keys.insert(key - scatter(moves));
        }
    }
    return keys;
}

} // namespace

Solution searchAsFarAsAllowed(const Task& task, Strategy strategy) {
    Solver solver(task, {}, strategy);
    while (!solver.solution().isFinished() && !solver.solution().hasFailed())
        solver.searchBriefly();
    if (!solver.solution().trace)
        throw Error(whyStopped(solver.solution()));
    return std::move(solver).solution();
}

Truth::Truth(const Task& task, const Listing& listing)
    : solution_(searchAsFarAsAllowed(task, Strategy::BreadthFirst)) {
    // Only what may be listed is indexed, so a short list of a vast search takes little memory.
    const boost::unordered_flat_set<std::uint64_t> keys = keysOf(listing, task.puzzle);
    for (StateId id = 0; id < trace().size(); ++id) {
        const State state = trace().state(id);
        std::uint64_t key = 0;
        for (int jug = 0; jug < task.puzzle.jugCount; ++jug)
            key += scatter(state[jug]);
        if (keys.contains(key))
            ids_.emplace(state, id);
    }
}

std::optional<StateId> Truth::idOf(const State& state) const {
    const auto found = ids_.find(state);
    return found != ids_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace decant
