#pragma once

#include "solver/check/cases/shrinker.h"

namespace decant {

/// Lowers the fields in a bit mask, all by the same amount, as far as the input still fails.
Numbers lowerTogether(const CaseSpace& space, const Numbers& failing, unsigned fields,
                      const FirstFailing& firstFailing);

} // namespace decant
