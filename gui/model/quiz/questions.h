#pragma once

#include "gui/model/scene.h"

namespace decant {

// What is asked, and why an answer is wrong, for a scene in which a quiz is on.

/// A quiz ends once so many states have been taken.
constexpr Turn mostQuizTurns = 15;

/// The moves tried on the state that is asked about.
std::vector<Attempt> attemptsAskedAbout(const Scene& scene);
/// The right answers that have not been given yet.
std::vector<State> answersLeft(const Scene& scene);

/// In the order in which they joined the frontier.
std::vector<StateId> waitingStates(const Scene& scene);
/// States to choose from, in an order that gives nothing away: those that wait, or else those that the moves
/// lead to and some that a learner might think they do.
std::vector<State> choicesFor(const Scene& scene);

/// For a state that is not among the right answers.
Message whyWrong(const Scene& scene, const State& answer);

} // namespace decant
