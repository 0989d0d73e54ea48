#pragma once

#include "solver/check/trials.h"

namespace decant {

/// A program that has failed, and what can be done to learn why.
struct Failure {
    Trials& trials;
    Numbers input;
    const Order* order; ///< Null for a command.

    const Attempt& attempt() const { return trials.of(input); }
};

/// So many inputs with different answers are not matched by chance.
constexpr std::size_t enoughInputs = 5;

/// Small inputs of a judge, each with another answer; the sample first.
std::vector<Numbers> inputsWithDifferentAnswers(const CaseSpace& space, std::size_t most);

// Each of these looks for the evidence of one cause, by running the program again. None without it.

std::optional<Cause> localFileIn(const Failure& failure);
std::optional<Cause> flakinessIn(const Failure& failure);
std::optional<Cause> otherProblemIn(const Failure& failure);
std::optional<Cause> extraOutputIn(const Failure& failure);

} // namespace decant
