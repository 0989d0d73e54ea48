#include "solver/check/run/processes.h"

#include <QDir>
#include <QFile>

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

std::optional<Usage> usageOf([[maybe_unused]] qint64 pid) {
#ifdef Q_OS_LINUX
    const auto contentsOf = [&](const QString& name) {
        QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    // The second field is the program's name, in brackets, and may hold anything.
    const QByteArray status = contentsOf("stat");
    const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
    const auto field = [&](int number) { return fields.value(number - 3).toLongLong(); }; // as in proc(5)
    const qint64 ticks = field(14) + field(15) + field(16) + field(17);
    Usage usage{static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)),
                field(24) * sysconf(_SC_PAGESIZE)};
    for (const QByteArray& child : contentsOf(QString("task/%1/children").arg(pid)).split(' ')) {
        const Usage more = child.toLongLong() > 0 ? *usageOf(child.toLongLong()) : Usage();
        usage = {usage.seconds + more.seconds, usage.residentBytes + more.residentBytes};
    }
    return usage;
#else
    return std::nullopt;
#endif
}

void confineThisProcess([[maybe_unused]] qint64 largestFileBytes) {
#ifdef Q_OS_UNIX
    setsid(); // a group of its own, which can be killed whole, and no terminal
    const auto limit = [](auto resource, rlim_t wanted) {
        rlimit limits{};
        getrlimit(resource, &limits);
        limits.rlim_cur = std::min(wanted, limits.rlim_max);
        setrlimit(resource, &limits);
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_STACK, stackMegabytes << 20);
    limit(RLIMIT_FSIZE, largestFileBytes);
    std::signal(SIGPIPE, SIG_DFL); // Decant ignores these two, and exec would pass that on
    std::signal(SIGXFSZ, SIG_DFL);
#endif
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

void killDescendants([[maybe_unused]] qint64 pid, [[maybe_unused]] const QString& folder) {
#ifdef Q_OS_UNIX
    kill(static_cast<pid_t>(-pid), SIGKILL);
#endif
#ifdef Q_OS_LINUX
    const std::filesystem::path own = QDir(folder).filesystemCanonicalPath();
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
        const int other = QByteArray(entry.path().filename().c_str()).toInt();
        if (other > 0 && !own.empty() && std::filesystem::read_symlink(entry.path() / "cwd", ignored) == own)
            kill(other, SIGKILL);
    }
#endif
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
