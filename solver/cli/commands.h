#pragma once

#include "solver/cli/arguments.h"

namespace decant {

// Each takes a command line whose positional words are the command, the problem and the input.

int solveCommand(const Problem& problem, const Arguments& arguments);
int pathCommand(const Problem& problem, const Arguments& arguments);
int statesCommand(const Problem& problem, const Arguments& arguments);
int stepsCommand(const Problem& problem, const Arguments& arguments);
int compareCommand(const Problem& problem, const Arguments& arguments);
int verifyCommand(const Problem& problem, const Arguments& arguments);
int checkCommand(const Problem& problem, const Arguments& arguments);

} // namespace decant
