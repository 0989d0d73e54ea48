#pragma once

#include <QString>

#include <optional>

namespace decant {

// What the system can tell of a child and do to it. Linux has all of it; other Unix systems have no figures.

constexpr qint64 stackMegabytes = 256;

struct Usage {
    double seconds = 0; ///< Of processor time.
    /// Judges count memory in use, not address space: a limit on the latter would accuse programs that
    /// declare huge arrays and touch little of them.
    qint64 residentBytes = 0;
};

/// Of a process and its descendants, so far. None if the system does not tell.
std::optional<Usage> usageOf(qint64 pid);

/// Runs in the child, between fork and exec: gives it a process group, a large stack and a limit on files.
void confineThisProcess(qint64 largestFileBytes);

/// Ends a child's group, and whatever has left the group but still works in the child's private folder.
void killDescendants(qint64 pid, const QString& folder);

/// "SIGSEGV"
std::string signalName(int signal);

} // namespace decant
