#include "tests/bench/baselines.h"

#include <bit>
#include <queue>
#include <unordered_map>

namespace decant::bench {
namespace {

template <int JugCount>
std::int64_t searchPackedStates(const Puzzle& puzzle) {
    const State& capacity = puzzle.capacity;
    const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(std::ranges::max(capacity))));
    const auto packed = [&](std::int64_t amount, int jug) { return amount << (jug * bits); };
    std::int64_t start = 0;
    for (int jug = 0; jug < JugCount; ++jug)
        start += packed(puzzle.start[jug], jug);

    std::unordered_map<std::int64_t, int> distance{{start, 0}};
    std::queue<std::pair<std::int64_t, int>> queue({{start, 0}});
    for (; !queue.empty(); queue.pop()) {
        const std::int64_t state = queue.front().first;
        const int next = queue.front().second + 1;
        const auto amountIn = [&](int jug) { return state >> (jug * bits) & ((1 << bits) - 1); };
        const auto visit = [&](std::int64_t change) {
            if (change != 0 && distance.try_emplace(state + change, next).second)
                queue.emplace(state + change, next);
        };
        for (int from = 0; from < JugCount; ++from) {
            if (puzzle.allowed.fill) {
                visit(packed(capacity[from] - amountIn(from), from));
                visit(-packed(amountIn(from), from));
            }
            for (int to = 0; to < JugCount; ++to) {
                const std::int64_t poured = std::min(amountIn(from), capacity[to] - amountIn(to));
                visit(packed(poured, to) - packed(poured, from));
            }
        }
    }
    return std::ssize(distance);
}

} // namespace

std::int64_t borderArraySearch(int capacityA, int capacityB) {
    std::vector<int> left(capacityB + 1, -1);
    std::vector<int> right(capacityB + 1, -1);
    std::vector<int> bottom(capacityA + 1, -1);
    std::vector<int> top(capacityA + 1, -1);
    const auto distance = [&](int a, int b) -> int& {
        if (a == 0)
            return left[b];
        if (a == capacityA)
            return right[b];
        return b == 0 ? bottom[a] : top[a];
    };
    std::int64_t count = 0;
    std::queue<std::pair<int, int>> queue({{0, 0}});
    for (distance(0, 0) = 0; !queue.empty(); queue.pop(), ++count) {
        const auto [a, b] = queue.front();
        const int next = distance(a, b) + 1;
        const auto visit = [&](int nextA, int nextB) {
            if (int& known = distance(nextA, nextB); known < 0) {
                known = next;
                queue.emplace(nextA, nextB);
            }
        };
        const int intoB = std::min(a, capacityB - b);
        const int intoA = std::min(b, capacityA - a);
        visit(capacityA, b);
        visit(a, capacityB);
        visit(0, b);
        visit(a, 0);
        visit(a - intoB, b + intoB);
        visit(a + intoA, b - intoA);
    }
    return count;
}

std::int64_t hashMapSearch(const Puzzle& puzzle) {
    switch (puzzle.jugCount) {
    case 2: return searchPackedStates<2>(puzzle);
    case 3: return searchPackedStates<3>(puzzle);
    case 4: return searchPackedStates<4>(puzzle);
    case 5: return searchPackedStates<5>(puzzle);
    default: return searchPackedStates<maxJugs>(puzzle);
    }
}

} // namespace decant::bench
