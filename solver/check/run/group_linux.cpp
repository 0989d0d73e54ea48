#include "solver/check/run/group.h"

#include <QDir>
#include <QFile>

#include <csignal>
#include <filesystem>
#include <sys/prctl.h>
#include <unistd.h>

namespace decant {

std::optional<Usage> usageOfGroup(qint64 leader) {
    const auto contentsOf = [&](const QString& name) {
        QFile file(QString("/proc/%1/%2").arg(leader).arg(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    // The second field is the program's name, in brackets, and may hold anything.
    const QByteArray status = contentsOf("stat");
    const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
    const auto field = [&](int number) { return fields.value(number - 3).toLongLong(); }; // as in proc(5)
    const qint64 ticks = field(14) + field(15) + field(16) + field(17);
    Usage usage{static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)),
                field(24) * sysconf(_SC_PAGESIZE)};
    for (const QByteArray& child : contentsOf(QString("task/%1/children").arg(leader)).split(' ')) {
        const Usage more = child.toLongLong() > 0 ? *usageOfGroup(child.toLongLong()) : Usage();
        usage = {usage.seconds + more.seconds, usage.residentBytes + more.residentBytes};
    }
    return usage;
}

void dieWithParent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void killStraysIn(const QString& folder) {
    const std::filesystem::path own = QDir(folder).filesystemCanonicalPath();
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
        const int other = QByteArray(entry.path().filename().c_str()).toInt();
        if (other > 0 && !own.empty() && std::filesystem::read_symlink(entry.path() / "cwd", ignored) == own)
            kill(other, SIGKILL);
    }
}

} // namespace decant
