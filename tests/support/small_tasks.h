#pragma once

#include "solver/questions/task.h"

namespace decant::testing {

/// Every input of the three judges' problems up to a small size, the custom puzzles that once went wrong, and
/// some random ones.
std::vector<Task> smallTasks();

} // namespace decant::testing
