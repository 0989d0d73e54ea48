#pragma once

#include "solver/questions/task.h"

#include <deque>
#include <map>
#include <random>
#include <string>

namespace decant::testing {

/// The slow, obvious twin of the four searches. It shares no logic with them, not even the moves, and can be
/// stopped after any single move. A state's id is its place in found().
class PlainSearch {
public:
    struct Found {
        State state;
        int parent;
        int layer;
        std::int64_t water = 0;
    };

    /// Only A* looks at the goal.
    explicit PlainSearch(const Puzzle& puzzle, Strategy strategy = Strategy::BreadthFirst,
                         const Goal& goal = {});

    /// Tries one move, or drops a state that is at the move limit. False once there is nothing to do.
    bool tryOneMove();
    PlainSearch& finish();

    bool isBetweenStates() const { return untried_.empty(); }
    /// In order of discovery, each with the way that it has now.
    const std::vector<Found>& found() const { return found_; }
    /// In order; the last is the one whose moves are being tried.
    const std::vector<int>& taken() const { return taken_; }
    /// The frontier, of any kind: each waiting state once, the next to be taken first.
    const std::deque<int>& queue() const { return queue_; }
    /// What a heap goes by: the water so far, and for A* the estimate.
    std::int64_t priorityOf(int id) const;

    /// After finish(): the answer as a judge prints it, and the state that it is about.
    std::string answer(const Task& task) const;
    std::optional<int> answerState(const Task& task) const;

private:
    void enqueue(int id);

    Puzzle puzzle_;
    Strategy strategy_;
    Goal goal_;
    std::vector<Found> found_;
    std::map<State, int> seen_;
    std::deque<int> queue_;
    std::vector<int> taken_;
    std::deque<State> untried_;
};

/// The states as the recursive depth-first search enters them. A parent is a place in this list.
std::vector<PlainSearch::Found> recursiveSearch(const Puzzle& puzzle);

/// For each reachable state, by trying every move again until nothing improves.
std::map<State, std::int64_t> leastWaterTo(const Puzzle& puzzle);

/// A small custom puzzle of two to six jugs, with any start, moves, goal and limit.
Task randomTask(std::mt19937& random);

/// From a problem's name and its input, such as "two-jugs 3 5 0 4".
Task taskOf(const std::string& line);

} // namespace decant::testing
