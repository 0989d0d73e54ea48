#include "solver/check/run/group.h"

namespace decant {

// With POSIX alone there are no figures for a running child, so its time is the clock's.

std::optional<Usage> usageOfGroup(qint64 /*leader*/) {
    return std::nullopt;
}

void dieWithParent() {}
void killStraysIn(const QString& /*folder*/) {}

} // namespace decant
