#include "tests/support/mutants/catalogue.h"

namespace decant::testing {
namespace {

/// A shortcut in the problem's own letters.
Mutant guessing(std::string name, Shortcut (*shortcut)(int a, int b, int c)) {
    return withShortcut(std::move(name), [shortcut](const Task& task) {
        return shortcut(task.puzzle.capacity[0], task.puzzle.capacity[1], task.puzzle.capacity[2]);
    });
}

} // namespace

void addThreeJugsFaults(Mutants& mutants) {
    const auto omitting = [](std::string name, bool (*test)(const State& full, Amount inC)) {
        return overlooking(std::move(name), [test](const Task& task, const Visit& visit) {
            return test(task.puzzle.capacity, visit.state[2]);
        });
    };
    const Mutants more{
        {"tests B for empty", [](Task& task) { std::swap(task.goal.amounts[0], task.goal.amounts[1]); }},
        {"sorts A and B",
         [](Task& task) { std::sort(task.puzzle.capacity.begin(), task.puzzle.capacity.begin() + 2); }},
        omitting("prints from 1", [](const State&, Amount inC) { return inC == 0; }),
        omitting("prints from C-B+1", [](const State& full, Amount inC) { return inC == full[2] - full[1]; }),
        omitting("prints up to B, then C",
                 [](const State& full, Amount inC) { return inC > full[1] && inC < full[2]; }),
        omitting("prints up to 20", [](const State&, Amount inC) { return inC > 20; }),
        omitting("amounts in a signed char", [](const State&, Amount inC) { return inC > 127; }),
        printing("sorts as text",
                 [](Output& out) {
                     std::ranges::sort(out, {}, [](std::int64_t n) { return std::to_string(n); });
                 }),
        printing("room for 20 amounts",
                 [](Output& out) { out.resize(std::min<std::size_t>(out.size(), 20)); }),
        printing("room for 100 amounts",
                 [](Output& out) { out.resize(std::min<std::size_t>(out.size(), 100)); }),
        printing("room for 200 amounts",
                 [](Output& out) { out.resize(std::min<std::size_t>(out.size(), 200)); }),
        {.name = "seen by A and C's digits",
         .flaw = SearchFlaw{.key =
                                [](const State&, const State& state) {
                                    return std::stoll("1" + std::to_string(state[0]) +
                                                      std::to_string(state[2]));
                                }}},
        {.name = "seen by all three's digits",
         .flaw = SearchFlaw{.key =
                                [](const State&, const State& state) {
                                    return std::stoll("1" + std::to_string(state[0]) +
                                                      std::to_string(state[1]) + std::to_string(state[2]));
                                }}},
        {.name = "seen by C alone",
         .flaw = SearchFlaw{.key = [](const State&, const State& state) { return state[2]; }}},
        guessing("equal A and B give C-B and C",
                 [](int a, int b, int c) {
                     return when(a == b, {c - b, c});
                 }),
        guessing("A and B of half C give two amounts",
                 [](int a, int b, int c) {
                     return when(a == b && a + b == c, {0, b, c});
                 }),
        guessing("a huge C gives C-B and C",
                 [](int a, int b, int c) {
                     return when(c > 2 * (a + b), {c - b, c});
                 }),
        guessing("all equal gives only C", [](int a, int b, int c) { return when(a == b && b == c, {c}); }),
        guessing("a large B gives 0 and C",
                 [](int, int b, int c) {
                     return when(b >= c, {0, c});
                 }),
        guessing("a large A gives C-B and C",
                 [](int a, int b, int c) {
                     return when(a >= c && b < c, {c - b, c});
                 }),
    };
    mutants.insert(mutants.end(), more.begin(), more.end());
}

} // namespace decant::testing
