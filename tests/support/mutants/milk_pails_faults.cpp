#include "tests/support/mutants/catalogue.h"

#include <numeric>

namespace decant::testing {
namespace {

/// A shortcut in the problem's own letters.
Mutant guessing(std::string name, Shortcut (*shortcut)(int x, int y, int k, int m)) {
    return withShortcut(std::move(name), [shortcut](const Task& task) {
        return shortcut(task.puzzle.capacity[0], task.puzzle.capacity[1], *task.puzzle.moveLimit,
                        static_cast<int>(task.goal.value));
    });
}

} // namespace

void addMilkPailsFaults(Mutants& mutants) {
    const auto omitting = [](std::string name,
                             bool (*test)(const State& full, const State& state, std::int64_t m)) {
        return overlooking(std::move(name), [test](const Task& task, const Visit& visit) {
            return test(task.puzzle.capacity, visit.state, task.goal.value);
        });
    };
    const Mutants more{
        {"one move too many", [](Task& task) { ++*task.puzzle.moveLimit; }},
        {"one move too few", [](Task& task) { --*task.puzzle.moveLimit; }},
        {"no move limit", [](Task& task) { task.puzzle.moveLimit.reset(); }},
        {"move limit made even", [](Task& task) { *task.puzzle.moveLimit += *task.puzzle.moveLimit % 2; }},
        {"M in a signed char", [](Task& task) { task.goal.value -= task.goal.value > 127 ? 256 : 0; }},
        omitting("never above M",
                 [](const State&, const State& state, std::int64_t m) { return totalOf(state) > m; }),
        omitting("scores A below X",
                 [](const State& full, const State& state, std::int64_t) { return state[0] == full[0]; }),
        omitting("scores B below Y",
                 [](const State& full, const State& state, std::int64_t) { return state[1] == full[1]; }),
        omitting("scores A from 1",
                 [](const State&, const State& state, std::int64_t) { return state[0] == 0; }),
        omitting("scores totals below X+Y",
                 [](const State& full, const State& state, std::int64_t) { return state == full; }),
        omitting("scores totals below 200",
                 [](const State&, const State& state, std::int64_t) { return totalOf(state) == 200; }),
        omitting("scores totals up to 100",
                 [](const State&, const State& state, std::int64_t) { return totalOf(state) > 100; }),
        omitting("scores totals up to M+1",
                 [](const State&, const State& state, std::int64_t m) { return totalOf(state) > m + 1; }),
        overlooking("scores only the last layer",
                    [](const Task& task, const Visit& visit) { return visit.moves < task.puzzle.moveLimit; }),
        printing("infinity of 100", [](Output& out) { out[0] = std::min<std::int64_t>(out[0], 100); }),
        printing("infinity of 150", [](Output& out) { out[0] = std::min<std::int64_t>(out[0], 150); }),
        failingWhen("table for K one short",
                    [](const Task& task, const Visits&) { return task.puzzle.moveLimit == 100; }),
        failingWhen("table for M one short",
                    [](const Task& task, const Visits&) { return task.goal.value == 200; }),
        failingWhen("slow on the largest table",
                    [](const Task& task, const Visits&) {
                        return task.puzzle.capacity[0] * task.puzzle.capacity[1] * *task.puzzle.moveLimit >
                               900'000;
                    }),
        guessing("both full if M is large",
                 [](int x, int y, int, int m) { return when(m >= x + y, {m - x - y}); }),
        guessing("coprime reaches all",
                 [](int x, int y, int k, int m) {
                     return when(std::gcd(x, y) == 1 && m <= x + y && k >= std::max(x, y), {0});
                 }),
        guessing("enough moves at 50",
                 [](int x, int y, int k, int m) {
                     return when(std::gcd(x, y) == 1 && m <= x + y && k >= 50, {0});
                 }),
        guessing("enough moves at X+Y-4",
                 [](int x, int y, int k, int m) {
                     return when(std::gcd(x, y) == 1 && m <= x + y && k >= std::max(3, x + y - 4), {0});
                 }),
        guessing("enough moves at 100",
                 [](int x, int y, int k, int m) {
                     return when(std::gcd(x, y) == 1 && m <= x + y && k == 100, {0});
                 }),
        guessing("a small M is missed by M",
                 [](int x, int y, int, int m) { return when(2 * m < std::min(x, y), {m}); }),
        guessing("the difference takes two moves",
                 [](int x, int y, int k, int m) { return when(k >= 2 && m == std::abs(x - y), {0}); }),
        guessing("equal pails use one",
                 [](int x, int y, int, int m) { return when(x == y, {std::min(m, std::abs(m - x))}); }),
        guessing("a multiple of X is exact",
                 [](int x, int y, int, int m) { return when(m % x == 0 && m <= y, {0}); }),
        guessing("one move fills the larger",
                 [](int x, int y, int k, int m) {
                     return when(k == 1, {std::min(m, std::abs(m - std::max(x, y)))});
                 }),
    };
    mutants.insert(mutants.end(), more.begin(), more.end());
}

} // namespace decant::testing
