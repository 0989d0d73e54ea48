#pragma once

#include "solver/check/cause/evidence.h"
#include "solver/check/cause/sanitizers.h"

namespace decant {

/// Adds the cause of a failure to its report, if there is evidence of one, and what else helps to find it.
/// The sanitizers may be null.
void diagnose(CheckReport& report, const Failure& failure, Sanitizers* sanitizers);

/// Fails a program that has passed, if the sanitizers stop it on one of the inputs. Right answers do not
/// excuse an index out of bounds: on the judge's machine they may be wrong.
void findUndefined(CheckReport& report, const Trials& trials, Sanitizers& sanitizers,
                   const std::vector<Numbers>& inputs);

} // namespace decant
