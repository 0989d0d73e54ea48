#pragma once

#include "solver/questions/task.h"

#include <functional>

namespace decant::testing {

struct Visit {
    State state;
    int moves;
};

/// In the order in which they were taken. Empty if the program would have crashed or run out of room.
using Visits = std::vector<Visit>;

/// How a student's search goes wrong. As it stands it is the right breadth-first search.
struct SearchFlaw {
    enum class Order { Queue, Stack, Recursion };
    using Mover = std::function<State(const State& capacity, const State& state, Move move)>;
    using Key = std::function<std::int64_t(const State& capacity, const State& state)>;

    Order order = Order::Queue;
    bool triesMovesBackwards = false;
    bool breaksAtSeenState = false;
    Mover move = afterMove;
    /// What the seen set holds. Two amounts tell any state of these problems.
    Key key = [](const State&, const State& state) { return (std::int64_t{state[0]} << 32) + state[1]; };
};

/// Stops at the goal, if the question lets a program do so.
Visits search(const Task& task, const SearchFlaw& flaw = {});

} // namespace decant::testing
