#pragma once

#include "solver/questions/cause.h"

#include <span>

namespace decant {

/// Reads one task's answer off its trace as that grows. Of equally good states it keeps the first.
class AnswerReader {
public:
    virtual ~AnswerReader() = default;

    /// Looks at the states in turn from `firstNew` on. Once the answer is certain, which is at the latest
    /// when the trace is finished, it puts the answer and its states in the solution.
    virtual void read(const Trace& trace, Turn firstNew, Solution& solution) = 0;
};

/// The lines that a question adds to the search's pseudocode, in Python.
struct OwnCode {
    std::string setUp;
    std::string test;   ///< Run on each state that is taken.
    std::string action; ///< Run next, if the test lets it.
    std::string end;
};

/// What is said when the deciding state is taken.
struct Announcement {
    Message title;
    Message caption;
};

/// A question in a few words, and in a sentence. Each takes the goal.
struct Wording {
    Message brief;
    Message sentence;
};

/// The states that a player has been through, from the start on.
using Trail = std::span<const State>;

/// The states that a program says it has visited, and the start, in ascending order.
using Listed = std::span<const State>;

/// What a task asks of its puzzle. Each question is a file that implements this, and nothing else asks which
/// question it has. Where a solution is passed in, its answer must be known.
class Question {
public:
    virtual ~Question() = default;

    virtual Wording wording() const = 0;

    // The answer.

    /// The search that gives it.
    virtual Strategy strategy() const { return Strategy::BreadthFirst; }

    /// The task must outlive the reader.
    virtual std::unique_ptr<AnswerReader> makeReader(const Task& task) const = 0;
    /// "7 moves"; empty where the answer is a list.
    virtual Message headline(const Solution& solution) const = 0;
    /// Why the answer is what it is, with the user's own numbers.
    virtual Message explain(const Solution& solution) const = 0;

    /// How large the whole search is, where that adds to the explanation.
    virtual Message sizeNote(const Solution& /*solution*/) const { return {}; }
    /// How the answer of another search compares: "Depth-first finds 7 moves; 5 are enough." O(moves).
    virtual Message compare(const Solution& truth, const Solution& found) const;

    // The search, step by step.

    /// `measure` is the code for what the search counts of a state, such as `dist[state]`.
    virtual OwnCode code(const Task& task, const std::string& measure) const = 0;
    /// For code that keeps the least `gap` in `best`.
    virtual std::optional<std::int64_t> gapAt(const Task& /*task*/, const State& /*taken*/) const {
        return std::nullopt;
    }
    /// Whether the code returns as soon as it takes the deciding state.
    virtual bool returnsEarly() const { return false; }
    /// What the code makes of a state that it takes, if that is worth saying.
    virtual Message remarkOn(const Task& /*task*/, const State& /*taken*/) const { return {}; }
    virtual Announcement announce(const Solution& solution) const = 0;
    /// The legend's name for a ring around the answer's state; empty if no one state is the answer.
    virtual Message nameOfAnswerState(const Solution& /*solution*/) const { return {}; }
    /// The goal with which this question asks for a state, if it can.
    virtual std::optional<Goal> goalFor(const State& /*state*/) const { return std::nullopt; }
    /// The words of the command that asks for a state.
    virtual Message offerAsGoal(const Puzzle& puzzle, const State& state) const {
        return Message::tr("Make %1 the goal").arg(stateText(state, puzzle.jugCount));
    }

    // A program. The solution's path must be known.

    /// What a wrong answer shows by itself; none if its numbers are not of an answer's shape.
    virtual std::optional<Cause> faultIn(const Solution& solution,
                                         std::span<const std::int64_t> answer) const = 0;
    /// Whether a search that comes to a state by too many moves can give a wrong answer.
    virtual bool dependsOnMoves() const { return false; }
    /// A state that a right search would have come to or next to, if the program has not. O(states).
    virtual std::optional<StateId> missedBy(const Solution& solution, Listed listed) const = 0;

    // A game.

    virtual bool hasWon(const Solution& solution, Trail trail) const {
        return solution.task.isGoal(trail.back());
    }
    /// Whether it is for the player to say that they are done.
    virtual bool letsPlayerStop() const { return false; }
    virtual Message score(const Solution& solution, Trail trail) const = 0;
    /// What to do, while the game is on.
    virtual Message aim(const Solution& solution, Trail trail) const;
    virtual Message verdict(const Solution& solution, Trail trail) const = 0;
    /// The states that a hint may lead to. The result owns all that it needs.
    virtual std::function<bool(const State&)> wantedAfter(const Solution& solution, Trail trail) const = 0;
    /// What to say if none of those can be reached.
    virtual Message deadEnd() const { return Message::tr("The goal can no longer be reached from here."); }
};

/// The first state of the trace that is not listed, and passes the test if there is one.
std::optional<StateId> firstUnlisted(const Trace& trace, Listed listed,
                                     const std::function<bool(const State&)>& isWanted = {});

/// The line of pseudocode that tests a state against the goal.
std::string goalTestOf(const Task& task);

} // namespace decant
