#pragma once

#include "solver/check/run/family.h"

namespace decant {

// What the Unix systems do differently for a child that leads a process group.

/// Of the leader and its descendants, so far. None if the system does not tell.
std::optional<Usage> usageOfGroup(qint64 leader);

/// Runs in the child, between fork and exec: where it can, it has the child end if Decant is killed.
void dieWithParent();

/// Ends whatever has left the group but still works in its private folder, where that can be found.
void killStraysIn(const QString& folder);

} // namespace decant
