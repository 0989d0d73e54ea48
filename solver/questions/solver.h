#pragma once

#include "solver/questions/question.h"
#include "solver/search/search.h"

#include <stop_token>

namespace decant {

/// How much of the search the caller needs, besides the way to a target if there is one.
enum class Need {
    Nothing,
    Answer,  ///< none, where arithmetic will do
    Path,    ///< as far as the answer's state
    Picture, ///< until that state is taken, and further while that is cheap
    Everything,
};

/// Searches a task as far as it is asked to, and reads the answer off the trace as that grows. It can be
/// asked again, on any one thread at a time. Once it has searched it must not be moved.
class Solver {
public:
    using Progress = std::function<void(const Trace& soFar)>;

    /// Does only the arithmetic. The search is the task's own unless another is given, which must fit the
    /// task.
    explicit Solver(const Task& task, const std::optional<State>& target = {},
                    std::optional<Strategy> strategy = {});

    const Solution& solution() const& { return solution_; }
    Solution solution() && { return std::move(solution_); }

    bool has(Need need) const;

    // These leave the reason for stopping in the solution's outcome.

    /// For a millisecond or so. The search must not be finished.
    void searchBriefly(const std::stop_token& stop = {}, int mostTaken = INT32_MAX);
    void searchFor(Need need, const Progress& progress = {});

private:
    void advance(int mostTaken);

    Solution solution_;

    std::optional<Search> search_;
    std::unique_ptr<AnswerReader> reader_;
};

/// False where arithmetic shows that the search would meet its limit first.
bool mayReach(const Solution& solution, Need need);
/// Whether arithmetic shows that the search would meet its limit before the goal.
bool isOutOfReach(const Solution& solution);

Solution solve(const Task& task, Need need, std::optional<Strategy> strategy = {});

} // namespace decant
