#include "solver/check/run/containment.h"

#include "solver/check/run/family.h"
#include "solver/text/words.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>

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
std::optional<Exit> watch(QProcess& process, Family& family, const Launch& launch,
                          const ShouldStop& shouldStop) {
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
            usage = family.poll().value_or(Usage{wallSeconds});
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
        if (shouldStop())
            return std::nullopt;
    }
    if (exit.kind == Exit::Kind::Exited && process.exitStatus() == QProcess::CrashExit)
        exit.kind = Exit::Kind::Crashed;
    exit.code = process.exitCode();
    exit.errors = errors.text().replace("\r\n", "\n");
    exit.hasAllErrors = errors.isWhole();
    return exit;
}

} // namespace

Exit runContained(const Launch& launch, const ShouldStop& shouldStop) {
    assert(!launch.command.isEmpty() && launch.seconds > 0);
    QProcess process;
    process.setWorkingDirectory(launch.folder);
    QProcessEnvironment environment = launch.environment;
    for (const char* name : {"TMPDIR", "TMP", "TEMP"})
        environment.insert(name, QDir::toNativeSeparators(launch.folder));
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(launch.inputFile.isEmpty() ? QProcess::nullDevice() : launch.inputFile);
    process.setProgram(launch.command.first());
    process.setArguments(launch.command.mid(1));
    std::unique_ptr<Family> family = Family::start(process);
    if (!family) {
        throw Error(Message::tr("Cannot run %1: %2.")
                        .arg(launch.command.first().toStdString())
                        .arg(asClause(process.errorString().toStdString())));
    }
    std::optional<Exit> exit = watch(process, *family, launch, shouldStop);
    family.reset();
    process.kill();
    process.waitForFinished();
    if (!exit)
        throw Stopped();
    return std::move(*exit);
}

} // namespace decant
