#include "tests/bench/textbook.h"

#include "tests/bench/packed_jugs.h"

#include <queue>
#include <stack>
#include <unordered_map>
#include <utility>

namespace decant::bench {
namespace {

template <class Jugs>
std::int64_t depthFirst(const Jugs& jugs) {
    std::unordered_map<Packed, Packed> parents;
    std::stack<std::pair<Packed, Packed>, std::vector<std::pair<Packed, Packed>>> stack;
    stack.emplace(jugs.start(), jugs.start());
    while (!stack.empty()) {
        const Packed state = stack.top().first;
        const bool isNew = parents.try_emplace(state, stack.top().second).second;
        stack.pop();
        if (!isNew)
            continue;
        jugs.forEachMoveInReverse(state, [&](Packed next, std::int64_t /*water*/) {
            if (!parents.contains(next))
                stack.emplace(next, state);
        });
    }
    return std::ssize(parents);
}

template <class Jugs, class Estimate>
std::int64_t cheapestFirst(const Jugs& jugs, Estimate estimate) {
    struct Best {
        std::int64_t water;
        Packed parent;
        bool isTaken = false;
    };
    using Entry = std::tuple<std::int64_t, std::int64_t, Packed>; // the second breaks ties
    std::unordered_map<Packed, Best> best{{jugs.start(), {0, jugs.start()}}};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    std::int64_t pushed = 0;
    heap.emplace(0, pushed++, jugs.start());
    while (!heap.empty()) {
        const Packed state = std::get<2>(heap.top());
        heap.pop();
        Best& here = best[state];
        if (std::exchange(here.isTaken, true))
            continue;
        jugs.forEachMove(state, [&](Packed next, std::int64_t water) {
            const Best way{here.water + water, state};
            const auto [known, isNew] = best.try_emplace(next, way);
            if (isNew || way.water < known->second.water) {
                known->second = way;
                heap.emplace(way.water + estimate(next), pushed++, next);
            }
        });
    }
    return std::ssize(best);
}

} // namespace

std::int64_t textbookSearch(const Puzzle& puzzle, Strategy strategy, const Goal& goal) {
    return withPackedJugs(puzzle, [&](const auto& jugs) {
        if (strategy == Strategy::DepthFirst)
            return depthFirst(jugs);
        if (strategy == Strategy::Dijkstra)
            return cheapestFirst(jugs, [](Packed) { return 0; });
        return cheapestFirst(
            jugs, [&](Packed state) { return goal.leastWaterFrom(jugs.unpack(state), puzzle.jugCount); });
    });
}

} // namespace decant::bench
