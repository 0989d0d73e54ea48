#include "tests/support/mutants/catalogue.h"

#include <numeric>

namespace decant::testing {
namespace {

/// A shortcut in the problem's own letters.
Mutant guessing(std::string name, Shortcut (*shortcut)(int a, int b, int c, int d)) {
    return withShortcut(std::move(name), [shortcut](const Task& task) {
        return shortcut(task.puzzle.capacity[0], task.puzzle.capacity[1], task.goal.amounts[0],
                        task.goal.amounts[1]);
    });
}

} // namespace

void addTwoJugsFaults(Mutants& mutants) {
    const Mutants more{
        {"goal amounts swapped", [](Task& task) { std::swap(task.goal.amounts[0], task.goal.amounts[1]); }},
        {"goal tests only A", [](Task& task) { task.goal.amounts[1] = Goal::anyAmount; }},
        {"goal tests only B", [](Task& task) { task.goal.amounts[0] = Goal::anyAmount; }},
        {"goal tests the total",
         [](Task& task) { task.goal = {.kind = Goal::Kind::Total, .value = totalOf(task.goal.amounts)}; }},
        printing("0 for no way", [](Output& out) { out[0] = std::max<std::int64_t>(out[0], 0); }),
        printing("moves in a short", [](Output& out) { out[0] = static_cast<std::int16_t>(out[0]); }),
        printing("infinity of 150000", [](Output& out) { out[0] = out[0] >= 150'000 ? -1 : out[0]; }),
        failingWhen("takes from an empty queue",
                    [](const Task& task, const Visits& visits) { return !task.isGoal(visits.back().state); }),
        failingWhen("slow when all is searched",
                    [](const Task& task, const Visits& visits) {
                        return !task.isGoal(visits.back().state) && visits.size() > 300'000;
                    }),
        failingWhen("a table of all cells",
                    [](const Task& task, const Visits&) {
                        return std::int64_t{task.puzzle.capacity[0]} * task.puzzle.capacity[1] > 500'000'000;
                    }),
        guessing("no way unless a jug ends empty",
                 [](int, int, int c, int d) { return when(c > 0 && d > 0, {-1}); }),
        guessing("forgets that A may end full",
                 [](int, int b, int c, int d) { return when(c > 0 && d > 0 && d < b, {-1}); }),
        guessing("forgets that B may end full",
                 [](int a, int, int c, int d) { return when(c > 0 && d > 0 && c < a, {-1}); }),
        guessing(
            "no way unless coprime",
            [](int a, int b, int c, int d) { return when(std::gcd(a, b) > 1 && c % a + d % b > 0, {-1}); }),
        guessing(
            "no way if a divides b",
            [](int a, int b, int c, int d) { return when(a > 1 && b % a == 0 && c % a + d % b > 0, {-1}); }),
        guessing("tests only c against the divisor",
                 [](int a, int b, int c, int d) { return when(c == a && d % std::gcd(a, b) != 0, {0}); }),
        guessing("tests only d against the divisor",
                 [](int a, int b, int c, int d) { return when(d == b && c % std::gcd(a, b) != 0, {0}); }),
        guessing("any total of b is two moves",
                 [](int a, int b, int c, int d) { return when(c + d == b && c > 0 && c < a, {2}); }),
        guessing("both full is one move",
                 [](int a, int b, int c, int d) { return when(c == a && d == b, {1}); }),
        guessing("a in B is one move", [](int a, int, int c, int d) { return when(c == 0 && d == a, {1}); }),
        guessing("the difference is two moves",
                 [](int a, int b, int c, int d) { return when(c == 0 && d == b - a, {2}); }),
        guessing("equal amounts are impossible",
                 [](int, int, int c, int d) { return when(c == d && c > 0, {-1}); }),
        guessing("only ever pours A into B",
                 [](int a, int b, int c, int d) {
                     return when(c == 0 && d > 0 && d < b && d % a == 0, {2 * d / a});
                 }),
    };
    mutants.insert(mutants.end(), more.begin(), more.end());
}

} // namespace decant::testing
