#pragma once

#include "solver/questions/task.h"

#include <deque>
#include <map>
#include <random>
#include <string>

namespace decant::testing {

/// The slow, obvious twin of the search. It shares no logic with it, not even the moves, and can be stopped
/// after any single move.
class PlainSearch {
public:
    struct Found {
        State state;
        int parent;
        int layer;
    };

    explicit PlainSearch(const Puzzle& puzzle);

    /// Tries one move, or drops a state that is at the move limit. False once there is nothing to do.
    bool tryOneMove();
    PlainSearch& finish();

    bool isBetweenStates() const { return untried_.empty(); }
    const std::vector<Found>& found() const { return found_; }
    const std::deque<int>& queue() const { return queue_; }

    /// After finish(): the answer as a judge prints it, and the state that it is about.
    std::string answer(const Task& task) const;
    std::optional<int> answerState(const Task& task) const;

private:
    Puzzle puzzle_;
    std::vector<Found> found_;
    std::map<State, int> seen_;
    std::deque<int> queue_;
    int current_ = 0;
    std::deque<State> untried_;
};

/// A small custom puzzle of two to six jugs, with any start, moves, goal and limit.
Task randomTask(std::mt19937& random);

/// From a problem's name and its input, such as "two-jugs 3 5 0 4".
Task taskOf(const std::string& line);

} // namespace decant::testing
