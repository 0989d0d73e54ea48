#include "solver/check/run/family.h"
#include "solver/check/run/group.h"

#include <atomic>
#include <csignal>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <sys/resource.h>
#include <unistd.h>

namespace decant {
namespace {

/// Runs in the child, between fork and exec.
void confineThisProcess() {
    constexpr rlim_t largestFileBytes = 256 << 20;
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
    dieWithParent();
}

/// Ctrl+Z does not reach another group. So while there is one, it only sets a flag, and poll() passes it on.
class ProcessGroup : public Family {
public:
    explicit ProcessGroup(QProcess& process) : folder_(process.workingDirectory()) {
        const std::shared_lock noPause(starting);
        holdPause();
        process.setChildProcessModifier(confineThisProcess);
        process.start();
        if (!process.waitForStarted())
            return;
        leader_ = static_cast<pid_t>(process.processId());
        const std::lock_guard lock(mutex);
        leaders.insert(leader_);
    }

    ~ProcessGroup() override {
        if (hasStarted()) { // group 0 is Decant's own
            kill(-leader_, SIGKILL);
            killStraysIn(folder_);
        }
        pauseIfAsked();
        const std::lock_guard lock(mutex);
        leaders.erase(leader_);
        if (--holders == 0)
            std::signal(SIGTSTP, earlierHandler);
    }

    bool hasStarted() const { return leader_ != 0; }

    std::optional<Usage> poll() override {
        pauseIfAsked();
        return usageOfGroup(leader_);
    }

private:
    static void holdPause() {
        const std::lock_guard lock(mutex);
        if (holders++ == 0)
            earlierHandler = std::signal(SIGTSTP, [](int /*caught*/) { isPausePending = true; });
    }

    /// Stops every group and then Decant, and returns when they go on.
    static void pauseIfAsked() {
        if (!isPausePending.exchange(false))
            return;
        const std::scoped_lock lock(starting, mutex);
        const auto tellGroups = [](int number) {
            for (const pid_t leader : leaders)
                kill(-leader, number);
        };
        tellGroups(SIGSTOP);
        const auto handler = std::signal(SIGTSTP, earlierHandler);
        std::raise(SIGTSTP);
        std::signal(SIGTSTP, handler);
        tellGroups(SIGCONT);
    }

    static inline std::atomic<bool> isPausePending;
    static inline std::shared_mutex starting; ///< Shared while a child starts; a pause has it alone.
    static inline std::mutex mutex;           ///< For the three below.
    static inline int holders = 0;
    static inline void (*earlierHandler)(int) = nullptr;
    static inline std::set<pid_t> leaders;

    QString folder_;
    pid_t leader_ = 0;
};

std::string signalName(int signal) {
    switch (signal) {
    case SIGSEGV: return "SIGSEGV";
    case SIGBUS: return "SIGBUS";
    case SIGABRT: return "SIGABRT";
    case SIGFPE: return "SIGFPE";
    case SIGILL: return "SIGILL";
    case SIGTRAP: return "SIGTRAP";
    default: return std::to_string(signal);
    }
}

} // namespace

std::unique_ptr<Family> Family::start(QProcess& process) {
    auto group = std::make_unique<ProcessGroup>(process);
    return group->hasStarted() ? std::move(group) : nullptr;
}

Message crashName(int code) {
    return Message::tr("signal %1").arg(signalName(code));
}

std::vector<int> endingSignals() {
    return {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
}

} // namespace decant
