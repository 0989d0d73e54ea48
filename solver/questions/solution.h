#pragma once

#include "solver/questions/task.h"
#include "solver/search/search.h"

#include <string>

namespace decant {

/// How the search went. An answer found by arithmetic stands whatever this is.
enum class Outcome { NotSearched, Searched, Cancelled, TooLarge, OutOfMemory };

/// How much of the search the caller needs.
enum class Need {
    Answer, ///< none, where arithmetic will do
    Path,   ///< as far as the answer
    Everything,
};

struct AmountFound {
    Amount amount;
    StateId state; ///< The first that has it.
};

struct Solution {
    static constexpr std::int64_t unreachable = -1;

    Task task;
    Outcome outcome = Outcome::NotSearched;
    /// The fewest moves or `unreachable`; the least difference; or how many amounts there are.
    std::optional<std::int64_t> answer{};
    std::vector<AmountFound> amounts{}; ///< For EveryAmount, ascending.

    // Only after a search.
    std::optional<Trace> trace{};
    std::optional<StateId> answerState{};
    int answerLayer = 0; ///< The trace's layer count if the goal is unreachable.
};

using Progress = std::function<void(const Trace& soFar)>;

/// The answer if arithmetic gives it: a goal that the start meets or an obstacle rules out, or two empty
/// jugs.
std::optional<std::int64_t> answerByArithmetic(const Task& task);

Solution solve(const Task& task, Need need, const std::stop_token& stop = {}, const Progress& progress = {});

/// Appends the answer, which must be known, as the judge prints it.
void appendAnswer(std::string& text, const Solution& solution);
std::string answerText(const Solution& solution);

} // namespace decant
