// Running a program within limits. Linux has every limit; other Unix systems lack the one on memory; Windows
// has only those on time and output.

#include "solver/check/containment.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>

#include <cassert>
#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <filesystem>
#include <sys/prctl.h>
#endif

namespace decant {
namespace {

constexpr int pollMilliseconds = 5;
constexpr qsizetype errorTailBytes = 1 << 17; ///< Enough to hold the top of a Java stack overflow.

#ifdef Q_OS_UNIX
/// Runs in the child, between fork and exec.
void limitThisProcess() {
    setsid(); // a group of its own, which can be killed whole, and no terminal
    const auto limit = [](auto resource, rlim_t wanted) {
        rlimit limits{};
        getrlimit(resource, &limits);
        limits.rlim_cur = std::min(wanted, limits.rlim_max);
        setrlimit(resource, &limits);
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_STACK, stackMegabytes << 20);
    limit(RLIMIT_FSIZE, 256 * outputLimitBytes);
    std::signal(SIGPIPE, SIG_DFL); // Decant ignores these two, and exec would pass that on
    std::signal(SIGXFSZ, SIG_DFL);
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}
#endif

/// Memory in use by a process and its descendants. Judges count that, not address space: a limit on the
/// latter would accuse programs that declare huge arrays and touch little of them.
qint64 residentBytes([[maybe_unused]] qint64 pid) {
    qint64 bytes = 0;
#ifdef Q_OS_LINUX
    const auto wordsOf = [&](const QString& name) {
        QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
    };
    bytes = wordsOf("statm").value(1).toLongLong() * sysconf(_SC_PAGESIZE);
    for (const QByteArray& child : wordsOf(QString("task/%1/children").arg(pid)))
        bytes += child.toLongLong() > 0 ? residentBytes(child.toLongLong()) : 0;
#endif
    return bytes;
}

void killAll(QProcess& process, [[maybe_unused]] qint64 pid, [[maybe_unused]] const QString& folder) {
#ifdef Q_OS_UNIX
    kill(static_cast<pid_t>(-pid), SIGKILL);
#endif
    process.kill();
    process.waitForFinished();
#ifdef Q_OS_LINUX
    // A child that has left the group still gives itself away by working in the run's private folder.
    const std::filesystem::path own = QDir(folder).filesystemCanonicalPath();
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
        const int other = QByteArray(entry.path().filename().c_str()).toInt();
        if (other > 0 && !own.empty() && std::filesystem::read_symlink(entry.path() / "cwd", ignored) == own)
            kill(other, SIGKILL);
    }
#endif
}

} // namespace

Exit runContained(const Launch& launch, const std::function<bool()>& shouldStop) {
    assert(!launch.command.isEmpty() && launch.seconds > 0);
    QProcess process;
    process.setWorkingDirectory(launch.folder);
    QProcessEnvironment environment = launch.environment;
    environment.insert("TMPDIR", launch.folder);
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(launch.inputFile.isEmpty() ? QProcess::nullDevice() : launch.inputFile);
#ifdef Q_OS_UNIX
    process.setChildProcessModifier(limitThisProcess);
#endif
    process.start(launch.command.first(), launch.command.mid(1));
    if (!process.waitForStarted())
        return {.kind = Exit::Kind::NotStarted, .errorTail = process.errorString().toUtf8()};
    const qint64 pid = process.processId(); // 0 once it has ended, and group 0 is Decant's own
    QElapsedTimer timer;
    timer.start();

    Exit exit;
    for (bool ended = false; !ended && exit.kind == Exit::Kind::Exited;) {
        ended = process.waitForFinished(pollMilliseconds) || process.state() == QProcess::NotRunning;
        exit.seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        exit.output += process.readAllStandardOutput(); // QProcess would buffer without bound
        exit.errorTail = (exit.errorTail + process.readAllStandardError()).right(errorTailBytes);
        if (std::max<qint64>(exit.output.size(), QFileInfo(launch.outputFile).size()) > outputLimitBytes)
            exit.kind = Exit::Kind::TooMuchOutput;
        else if (!ended && launch.limitsMemory && residentBytes(pid) > memoryLimitMegabytes << 20)
            exit.kind = Exit::Kind::OutOfMemory;
        else if (exit.seconds > launch.seconds)
            exit.kind = Exit::Kind::OutOfTime;
        else if (!ended && shouldStop())
            exit.kind = Exit::Kind::Stopped;
    }
    // Read before killing, because Decant's own kill looks like a crash.
    if (exit.kind == Exit::Kind::Exited && process.exitStatus() == QProcess::CrashExit)
        exit.kind = Exit::Kind::Signalled;
    exit.code = process.exitCode();
    killAll(process, pid, launch.folder);
    return exit;
}

std::string signalName(int signal) {
    switch (signal) {
    case SIGSEGV: return "SIGSEGV";
    case SIGABRT: return "SIGABRT";
    case SIGFPE: return "SIGFPE";
    case SIGILL: return "SIGILL";
    default: return std::to_string(signal);
    }
}

} // namespace decant
