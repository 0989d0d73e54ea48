#include "tests/support/plain_judges.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <queue>

namespace decant::testing {
namespace {

using Jugs = std::array<int, 3>;

struct Pour {
    int from; ///< -1 is the tap,
    int to;   ///< or the drain.
};

const std::vector<Pour> twoJugMoves{{-1, 0}, {-1, 1}, {0, -1}, {1, -1}, {0, 1}, {1, 0}};
const std::vector<Pour> threeJugPours{{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}};

struct Record {
    int cost;
    Jugs parent;
    int move;
};
using Records = std::map<Jugs, Record>;

/// Changes the jugs, and gives the amount.
int make(Pour pour, const Jugs& capacity, Jugs& jugs) {
    const int amount = std::min(pour.from < 0 ? INT32_MAX : jugs[pour.from],
                                pour.to < 0 ? INT32_MAX : capacity[pour.to] - jugs[pour.to]);
    if (pour.from >= 0)
        jugs[pour.from] -= amount;
    if (pour.to >= 0)
        jugs[pour.to] += amount;
    return amount;
}

// Each gives the first state taken at which to stop, or one of -1.

template <class Stop>
Jugs breadthFirst(const Jugs& capacity, const Jugs& start, const std::vector<Pour>& moves, Records& records,
                  Stop stop) {
    records[start] = {0, start, -1};
    for (std::queue<Jugs> queue({start}); !queue.empty(); queue.pop()) {
        const Jugs jugs = queue.front();
        if (stop(jugs))
            return jugs;
        const int cost = records[jugs].cost;
        for (int move = 0; move < 6; ++move) {
            Jugs next = jugs;
            if (make(moves[move], capacity, next) > 0 &&
                records.emplace(next, Record{cost + 1, jugs, move}).second)
                queue.push(next);
        }
    }
    return {-1};
}

template <class Stop>
Jugs dijkstra(const Jugs& capacity, const Jugs& start, const std::vector<Pour>& moves, Records& records,
              Stop stop) {
    using Entry = std::pair<int, Jugs>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    records[start] = {0, start, -1};
    for (heap.push({0, start}); !heap.empty();) {
        const Entry top = heap.top();
        heap.pop();
        if (top.first > records[top.second].cost)
            continue;
        if (stop(top.second))
            return top.second;
        for (int move = 0; move < 6; ++move) {
            Jugs next = top.second;
            const Record record{top.first + make(moves[move], capacity, next), top.second, move};
            const auto place = records.emplace(next, record);
            if (place.second || record.cost < place.first->second.cost) {
                place.first->second = record;
                heap.push({record.cost, next});
            }
        }
    }
    return {-1};
}

std::vector<int> movesTo(Jugs end, Records& records) {
    std::vector<int> moves;
    for (; records[end].move >= 0; end = records[end].parent)
        moves.push_back(records[end].move);
    std::reverse(moves.begin(), moves.end());
    return moves;
}

std::string spelt(const std::vector<int>& moves, const std::array<const char*, 6>& names) {
    std::string text;
    for (const int move : moves)
        text.append(names[move]) += '\n';
    return text;
}

std::string fill(const std::vector<int>& numbers) {
    Records records;
    int closest = -1;
    int water = 0;
    dijkstra({numbers[0], numbers[1], numbers[2]}, {0, 0, numbers[2]}, threeJugPours, records,
             [&](const Jugs& jugs) {
                 for (const int amount : jugs) {
                     if (amount <= numbers[3] && amount > closest) {
                         closest = amount;
                         water = records[jugs].cost;
                     }
                 }
                 return closest == numbers[3];
             });
    return std::to_string(water) + " " + std::to_string(closest) + "\n";
}

std::string cola(const std::vector<int>& numbers) {
    if (numbers[0] % 2 != 0)
        return "NO\n";
    Records records;
    const Jugs end =
        breadthFirst({numbers[0], numbers[1], numbers[2]}, {numbers[0]}, threeJugPours, records,
                     [&](const Jugs& jugs) { return std::ranges::count(jugs, numbers[0] / 2) == 2; });
    return end[0] < 0 ? "NO\n" : std::to_string(records[end].cost) + "\n";
}

} // namespace

std::string plainOutput(std::string_view judge, const std::vector<int>& numbers) {
    if (judge == "uva10603" || judge == "hdu1495")
        return judge == "uva10603" ? fill(numbers) : cola(numbers);
    const Jugs capacity{numbers[0], numbers[1]};
    const int wanted = numbers[2];
    Records records;
    if (judge == "cses3213") {
        const Jugs end =
            dijkstra(capacity, {}, twoJugMoves, records, [&](const Jugs& jugs) { return jugs[0] == wanted; });
        if (end[0] < 0)
            return "-1\n";
        const std::vector<int> moves = movesTo(end, records);
        return std::to_string(moves.size()) + " " + std::to_string(records[end].cost) + "\n" +
               spelt(moves, {"FILL A", "FILL B", "EMPTY A", "EMPTY B", "MOVE A B", "MOVE B A"});
    }
    const bool wantsTotal = judge == "leetcode365";
    const bool wantsB = judge == "uva571";
    const Jugs end = breadthFirst(capacity, {}, twoJugMoves, records, [&](const Jugs& jugs) {
        return wantsTotal ? jugs[0] + jugs[1] == wanted : jugs[1] == wanted || (!wantsB && jugs[0] == wanted);
    });
    if (wantsTotal)
        return end[0] < 0 ? "false\n" : "true\n";
    if (end[0] < 0)
        return judge == "pour1" ? "-1\n" : "impossible\n";
    if (wantsB)
        return spelt(movesTo(end, records),
                     {"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"}) +
               "success\n";
    const std::string count = std::to_string(records[end].cost) + "\n";
    return judge == "pour1" ? count
                            : count + spelt(movesTo(end, records), {"FILL(1)", "FILL(2)", "DROP(1)",
                                                                    "DROP(2)", "POUR(1,2)", "POUR(2,1)"});
}

} // namespace decant::testing
