#pragma once

#include "solver/questions/task.h"

namespace decant::testing {

/// Every input of the judges' problems up to a small size, the custom puzzles that once went wrong, and
/// some random ones.
std::vector<Task> smallTasks();

std::vector<Strategy> searchesThatFit(const Task& task);

} // namespace decant::testing
