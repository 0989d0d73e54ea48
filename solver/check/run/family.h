#pragma once

#include "solver/text/message.h"

#include <QProcess>

#include <memory>

namespace decant {

constexpr qint64 stackMegabytes = 256;

struct Usage {
    double seconds = 0; ///< Of processor time.
    /// Judges count memory in use, not address space: a limit on the latter would accuse programs that
    /// declare huge arrays and touch little of them.
    qint64 residentBytes = 0;
};

/// A child process and all that it starts, which end together when this is destroyed.
class Family {
public:
    Family() = default;
    virtual ~Family() = default;
    Q_DISABLE_COPY_MOVE(Family)

    /// Starts a process that has its program and its private folder. Null if it cannot start.
    static std::unique_ptr<Family> start(QProcess& process);

    /// To be called often while the child runs. What all have used so far, if the system tells.
    virtual std::optional<Usage> poll() = 0;
};

/// "signal SIGSEGV" or "access violation", for the exit code of a process that has crashed.
Message crashName(int code);

/// Those by which the user or the system asks Decant to end.
std::vector<int> endingSignals();

} // namespace decant
