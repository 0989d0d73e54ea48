#pragma once

#include "solver/check/trials.h"

namespace decant {

// What is worth saying, but changes no verdict. A note is empty where it does not apply.

/// What the judge would refuse in a program whose answers are right.
std::vector<Message> refusalsOf(const Trials& trials);
/// That the program is right below the size of its failing input.
Message sizeNote(const Trials& trials, const Numbers& failing);
/// What to look at where the judge gives many cases in one input.
Message casesNote(const Attempt& failed);
/// That printing its states kept large inputs from being checked.
Message untimedNote(const Trials& trials);

} // namespace decant
