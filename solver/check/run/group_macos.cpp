#include "solver/check/run/group.h"

#include <array>
#include <libproc.h>
#include <mach/mach_time.h>

namespace decant {

std::optional<Usage> usageOfGroup(qint64 leader) {
    mach_timebase_info_data_t tick{};
    mach_timebase_info(&tick);
    std::array<pid_t, 256> members{};
    proc_listpids(PROC_PGRP_ONLY, static_cast<uint32_t>(leader), members.data(), sizeof members);
    Usage usage;
    for (const pid_t member : members) {
        proc_taskinfo task{};
        if (member == 0 || proc_pidinfo(member, PROC_PIDTASKINFO, 0, &task, sizeof task) <= 0)
            continue;
        const auto ticks = static_cast<double>(task.pti_total_user + task.pti_total_system);
        usage.seconds += ticks * tick.numer / tick.denom / 1e9;
        usage.residentBytes += static_cast<qint64>(task.pti_resident_size);
    }
    return usage;
}

// macOS has no call for the first, and the group is all that Decant follows there.
void dieWithParent() {}
void killStraysIn(const QString& /*folder*/) {}

} // namespace decant
