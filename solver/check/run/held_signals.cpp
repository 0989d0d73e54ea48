#include "solver/check/run/held_signals.h"

#include <atomic>
#include <csignal>
#include <map>
#include <mutex>
#include <set>
#include <shared_mutex>

namespace decant {
namespace {

std::atomic<int> pendingEnd;
std::atomic<bool> isPausePending;
std::shared_mutex starting; ///< Shared while a child starts; a pause has it alone.
std::mutex mutex;           ///< For all below.
int holders = 0;
std::map<int, void (*)(int)> earlierHandlers;
std::set<qint64> groups;

void hold(int number, void (*handler)(int)) {
    earlierHandlers[number] = std::signal(number, handler);
    if (earlierHandlers[number] == SIG_IGN)
        std::signal(number, SIG_IGN);
}

} // namespace

HeldSignals::HeldSignals() {
    const std::lock_guard lock(mutex);
    if (holders++ > 0)
        return;
    const auto end = [](int caught) { pendingEnd = caught; };
    hold(SIGINT, end);
    hold(SIGTERM, end);
#ifdef Q_OS_UNIX
    hold(SIGHUP, end);
    hold(SIGQUIT, end);
    hold(SIGTSTP, [](int /*caught*/) { isPausePending = true; });
#endif
}

HeldSignals::~HeldSignals() {
    pauseIfAsked();
    const std::lock_guard lock(mutex);
    if (--holders > 0)
        return;
    for (const auto& [number, handler] : earlierHandlers)
        std::signal(number, handler);
    if (const int number = pendingEnd.exchange(0); number != 0)
        std::raise(number);
}

bool HeldSignals::isEndPending() {
    return pendingEnd != 0;
}

void HeldSignals::pauseIfAsked() {
#ifdef Q_OS_UNIX
    if (!isPausePending.exchange(false))
        return;
    const std::scoped_lock lock(starting, mutex);
    const auto tellGroups = [](int number) {
        for (const qint64 group : groups)
            kill(static_cast<pid_t>(-group), number);
    };
    tellGroups(SIGSTOP);
    const auto handler = std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    std::signal(SIGTSTP, handler);
    tellGroups(SIGCONT);
#endif
}

ChildGroup::ChildGroup(const std::function<qint64()>& start) {
    const std::shared_lock noPause(starting);
    id_ = start();
    const std::lock_guard lock(mutex);
    if (id_ != 0) // group 0 is Decant's own
        groups.insert(id_);
}

ChildGroup::~ChildGroup() {
    const std::lock_guard lock(mutex);
    groups.erase(id_);
}

} // namespace decant
