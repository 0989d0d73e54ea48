#pragma once

#include <string>
#include <vector>

namespace decant::testing {

/// The judge's output for one case, by the plain solution that a student would write with the standard
/// library. It shares no code with Decant.
std::string plainOutput(std::string_view judge, const std::vector<int>& numbers);

} // namespace decant::testing
