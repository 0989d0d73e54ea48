#include "tests/support/mutants/flawed_search.h"

#include "solver/questions/question.h"

#include <boost/unordered/unordered_flat_set.hpp>
#include <deque>

namespace decant::testing {
namespace {

bool overflowsAnyArray(const Puzzle& puzzle, const State& state) {
    const auto [least, most] = std::minmax({state[0], state[1], state[2]});
    return least < 0 || most > 200 + puzzle.capacity[0] + puzzle.capacity[1];
}

} // namespace

Visits search(const Task& task, const SearchFlaw& flaw) {
    constexpr std::size_t mostVisits = 1'000'000;
    const Puzzle& puzzle = task.puzzle;
    const bool isQueue = flaw.order == SearchFlaw::Order::Queue;
    const bool marksOnEntry = flaw.order == SearchFlaw::Order::Recursion;
    std::vector<Move> moves = movesOf(puzzle);
    if (flaw.triesMovesBackwards != marksOnEntry)
        std::ranges::reverse(moves);

    boost::unordered_flat_set<std::int64_t> seen;
    const auto isNew = [&](const State& state) {
        return seen.insert(flaw.key(puzzle.capacity, state)).second;
    };
    if (!marksOnEntry)
        isNew(puzzle.start);
    Visits visits;
    for (std::deque<Visit> waiting{{puzzle.start, 0}}; !waiting.empty();) {
        const Visit visit = isQueue ? waiting.front() : waiting.back();
        isQueue ? waiting.pop_front() : waiting.pop_back();
        if (overflowsAnyArray(puzzle, visit.state) || visits.size() == mostVisits)
            return {};
        if (marksOnEntry && !isNew(visit.state))
            continue;
        visits.push_back(visit);
        if (task.question->returnsEarly() && task.isGoal(visit.state))
            break;
        if (visit.moves == puzzle.moveLimit)
            continue;
        for (const Move move : moves) {
            const State next = flaw.move(puzzle.capacity, visit.state, move);
            if (marksOnEntry || isNew(next))
                waiting.push_back({next, visit.moves + 1});
            else if (flaw.breaksAtSeenState && next != visit.state)
                break;
        }
    }
    return visits;
}

} // namespace decant::testing
