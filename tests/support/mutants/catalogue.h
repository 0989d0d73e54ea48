#pragma once

#include "tests/support/mutants/mutant.h"

namespace decant::testing {

// The kinds of fault. Some of these mutants do no harm within a given judge's limits.

void addMoveFaults(Mutants& mutants, const Puzzle& sample);
void addPairsOfMissingMoves(Mutants& mutants, const Puzzle& sample);
void addOrderFaults(Mutants& mutants);
void addKeyFaults(Mutants& mutants, const Judge& judge);
void addSizeFaults(Mutants& mutants, const Judge& judge);

void addTwoJugsFaults(Mutants& mutants);
void addThreeJugsFaults(Mutants& mutants);
void addMilkPailsFaults(Mutants& mutants);

/// It never looks at the states for which the test is true.
Mutant overlooking(std::string name, const std::function<bool(const Task&, const Visit&)>& test);
/// It gives a wrong answer, or crashes, just when the test is true.
Mutant failingWhen(std::string name, const std::function<bool(const Task&, const Visits&)>& test);
/// It changes the right answer before it prints it.
Mutant printing(std::string name, const std::function<void(Output&)>& change);

using Shortcut = std::optional<Output>;

Shortcut when(bool applies, Output output);
/// Where the shortcut gives an answer, it prints that.
Mutant withShortcut(std::string name, const std::function<Shortcut(const Task&)>& shortcut);

} // namespace decant::testing
