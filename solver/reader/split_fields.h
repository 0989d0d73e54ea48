#pragma once

#include "solver/problems/problem.h"

namespace decant {

/// What one line gives for each of the problem's fields; empty for a key left out. Throws Error.
std::vector<std::string_view> splitFields(const Problem& problem, std::string_view line);

} // namespace decant
