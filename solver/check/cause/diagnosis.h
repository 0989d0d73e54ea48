#pragma once

#include "solver/check/cause/evidence.h"
#include "solver/check/cause/sanitizers.h"

namespace decant {

/// Adds the cause of a failure to its report, if there is evidence of one, and what else helps to find it.
/// The sanitizers may be null.
void diagnose(CheckReport& report, const Failure& failure, Sanitizers* sanitizers);

/// What the judge would refuse in a program whose answers are right.
std::vector<Message> refusalsOf(const Trials& trials);

} // namespace decant
