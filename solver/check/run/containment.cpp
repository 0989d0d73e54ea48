#include "solver/check/run/containment.h"

#include "solver/check/run/held_signals.h"
#include "solver/check/run/processes.h"
#include "solver/text/message.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

#include <cassert>

namespace decant {
namespace {

constexpr int pollMilliseconds = 5;

/// Keeps the top of standard error, where the visited states are, and its end, where a crash is.
class ErrorLog {
public:
    void add(const QByteArray& bytes) {
        (head_.size() < headBytes ? head_ : tail_) += bytes;
        if (tail_.size() > 2 * tailBytes) {
            tail_ = tail_.right(tailBytes);
            isWhole_ = false;
        }
    }

    bool isWhole() const { return isWhole_; }
    QByteArray text() const {
        return isWhole_ ? head_ + tail_
                        : head_.left(head_.lastIndexOf('\n') + 1) + tail_.mid(tail_.indexOf('\n') + 1);
    }

private:
    static constexpr qsizetype headBytes = 16 << 20;
    static constexpr qsizetype tailBytes = 1 << 17; ///< Enough to hold the top of a Java stack overflow.

    QByteArray head_;
    QByteArray tail_;
    bool isWhole_ = true;
};

/// Reads the program's output until it ends or meets a limit. None if it is to stop.
std::optional<Exit> watch(QProcess& process, qint64 pid, const Launch& launch, const ShouldStop& shouldStop) {
    constexpr double longestLap = 0.25; // a longer one was a pause, which is not the program's doing
    Exit exit;
    ErrorLog errors;
    Usage usage;
    double wallSeconds = 0;
    QElapsedTimer timer;
    timer.start();
    for (bool ended = false; !ended && exit.kind == Exit::Kind::Exited;) {
        ended = process.waitForFinished(pollMilliseconds) || process.state() == QProcess::NotRunning;
        const double lap = std::min(static_cast<double>(timer.nsecsElapsed()) / 1e9, longestLap);
        timer.start();
        wallSeconds += lap;
        if (!ended)
            usage = usageOf(pid).value_or(Usage{wallSeconds});
        exit.seconds = usage.seconds + (ended ? lap : 0); // a process that has ended has no figures
        exit.output += process.readAllStandardOutput();   // QProcess would buffer without bound
        errors.add(process.readAllStandardError());
        if (std::max<qint64>(exit.output.size(), QFileInfo(launch.outputFile).size()) > outputLimitBytes)
            exit.kind = Exit::Kind::TooMuchOutput;
        else if (launch.megabytes && usage.residentBytes > qint64{*launch.megabytes} << 20)
            exit.kind = Exit::Kind::OutOfMemory;
        else if (usage.seconds > launch.seconds)
            exit.kind = Exit::Kind::OutOfTime;
        else if (!ended && wallSeconds > wallSecondsFor(launch.seconds))
            exit.kind = Exit::Kind::Blocked;
        HeldSignals::pauseIfAsked();
        if (shouldStop())
            return std::nullopt;
    }
    if (exit.kind == Exit::Kind::Exited && process.exitStatus() == QProcess::CrashExit)
        exit.kind = Exit::Kind::Signalled;
    exit.code = process.exitCode();
    exit.errors = errors.text();
    exit.hasAllErrors = errors.isWhole();
    return exit;
}

} // namespace

Exit runContained(const Launch& launch, const ShouldStop& shouldStop) {
    assert(!launch.command.isEmpty() && launch.seconds > 0);
    QProcess process;
    process.setWorkingDirectory(launch.folder);
    QProcessEnvironment environment = launch.environment;
    environment.insert("TMPDIR", launch.folder);
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(launch.inputFile.isEmpty() ? QProcess::nullDevice() : launch.inputFile);
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] { confineThisProcess(256 * outputLimitBytes); });
#endif
    const ChildGroup group([&] {
        process.start(launch.command.first(), launch.command.mid(1));
        return process.waitForStarted() ? process.processId() : 0;
    });
    if (group.id() == 0) {
        throw Error(Message::tr("Cannot run %1: %2.")
                        .arg(launch.command.first().toStdString())
                        .arg(process.errorString().toStdString()));
    }
    std::optional<Exit> exit = watch(process, group.id(), launch, shouldStop);
    killDescendants(group.id(), launch.folder);
    process.kill();
    process.waitForFinished();
    if (!exit)
        throw Stopped();
    return std::move(*exit);
}

} // namespace decant
