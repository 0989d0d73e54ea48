#pragma once

#include "solver/questions/task.h"

#include <random>

namespace decant {

/// How many states a quiz on a task asks about.
int quizLengthOf(const Task& task, Strategy strategy);

/// Another small task of the same kind, whose quiz is as near to the same length as a few hundred tries find.
Task freshPuzzleLike(const Task& task, Strategy strategy, std::mt19937& random);

} // namespace decant
