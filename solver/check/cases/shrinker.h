#pragma once

#include "solver/check/cases/case_space.h"

#include <functional>

namespace decant {

/// The first of these legal inputs, in order, that fails in the way being shrunk. It may run several at
/// once, and should remember results, because an input can be asked about again.
using FirstFailing = std::function<std::optional<Numbers>(const std::vector<Numbers>&)>;

/// For wrong answers and crashes: as small an input as a modest number of runs can find.
Numbers shrink(const CaseSpace& space, Numbers failing, const FirstFailing& firstFailing);

/// For time and memory, where each failing run costs seconds. It stays away from the edge of the limit,
/// where a case would fail one run and pass the next.
Numbers shrinkRoughly(const CaseSpace& space, const Numbers& failing, const FirstFailing& firstFailing);

} // namespace decant
