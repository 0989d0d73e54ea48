#pragma once

#include "solver/puzzle/arithmetic.h"
#include "solver/questions/task.h"
#include "solver/search/trace.h"

#include <string>

namespace decant {

/// Why the search is not going on. An answer that is known stands whatever this is.
enum class Outcome {
    NotSearched,
    Searched, ///< as far as was asked
    Cancelled,
    TooLarge,
    OutOfMemory,
};

struct AmountFound {
    Amount amount;
    StateId state;
};

/// What one search has shown of a task. Nothing in it is a best guess so far: each part is absent until it is
/// certain.
struct Solution {
    Task task;
    Strategy strategy = task.ownStrategy();
    Outcome outcome = Outcome::NotSearched;
    std::optional<Trace> trace{};

    /// What the search's program returns: moves, water or `unreachable`; the least difference; or how many
    /// amounts there are. It is the problem's answer only if the search is the task's own.
    std::optional<std::int64_t> answer{};
    std::vector<AmountFound> amounts{};    ///< Where the answer is a list; ascending.
    std::optional<Amount> closestAmount{}; ///< Where the answer is what that costs.
    /// The end of the path that goes with the answer.
    std::optional<StateId> answerState{};
    /// Once this is taken, a program has all of the answer.
    std::optional<StateId> decidingState{};

    /// A state that the user asked for by its amounts, and its id once it is found.
    std::optional<State> target{};
    std::optional<StateId> targetState{};
    bool isTargetRuledOut = false;

    bool isOwnSearch() const { return strategy == task.ownStrategy(); }
    bool isFinished() const { return trace && trace->isFinished(); }
    bool hasFailed() const { return outcome != Outcome::NotSearched && outcome != Outcome::Searched; }
    /// Whether the answer's state has been found, or there is none.
    bool isSettled() const { return answerState || answer == unreachable; }
    /// Whether the target has been found, or there is none to find.
    bool isTargetSettled() const { return !target || targetState || isTargetRuledOut || isFinished(); }
    /// Whether it is certain that the path that was asked for does not exist.
    bool hasNoPath() const { return target ? !targetState && isTargetSettled() : answer == unreachable; }
    /// Where the path that was asked for ends.
    std::optional<StateId> pathEnd() const { return target ? targetState : answerState; }
};

/// The answer, which must be known, in numbers.
void appendAnswer(std::string& text, const Solution& solution);
std::string answerText(const Solution& solution);

} // namespace decant
