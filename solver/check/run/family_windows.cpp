#include "solver/check/run/family.h"

#include <QThread>
#include <qt_windows.h>

#include <array>
#include <csignal>
#include <mutex>
#include <psapi.h>
#include <span>

namespace decant {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

constexpr double ticksInASecond = 1e7;

double secondsOf(const FILETIME& time) {
    return static_cast<double>((quint64{time.dwHighDateTime} << 32) | time.dwLowDateTime) / ticksInASecond;
}

/// A child inherits every handle that is being handed to another, and would keep that one's input from being
/// removed.
void startAlone(QProcess& process) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    process.start();
}

/// No process can leave a job, and Windows ends them all even if Decant is killed.
class Job : public Family {
public:
    explicit Job(QProcess& process) {
        // Children inherit this. Without it, one that lacks a DLL would wait behind a message box.
        SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

        // It waits until it is in the job, or it could start others outside. In a group of its own, it gets
        // no Ctrl+C.
        const PROCESS_INFORMATION* started = nullptr;
        process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
            started = arguments->processInformation;
        });
        startAlone(process);
        process.setCreateProcessArgumentsModifier({});
        if (!process.waitForStarted() || AssignProcessToJobObject(job_.get(), started->hProcess) == 0)
            return;
        firstThread_.reset(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, started->dwThreadId));
        ResumeThread(started->hThread);
    }

    /// Waits for the end, since a folder that a process works in cannot be removed.
    ~Job() override {
        constexpr int longestWaitMilliseconds = 5000;
        TerminateJobObject(job_.get(), 1);
        for (int waited = 0; waited < longestWaitMilliseconds && account().ActiveProcesses > 0; ++waited)
            QThread::msleep(1);
    }

    bool hasStarted() const { return firstThread_ != nullptr; }

    std::optional<Usage> poll() override { return Usage{seconds(), residentBytes()}; }

private:
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account() const {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION figures{};
        QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &figures, sizeof figures,
                                  nullptr);
        return figures;
    }

    /// Wine, where this is tested, counts a thread's time but not a job's.
    double seconds() const {
        const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job = account();
        FILETIME ignored{};
        FILETIME kernel{};
        FILETIME user{};
        GetThreadTimes(firstThread_.get(), &ignored, &ignored, &kernel, &user);
        return std::max(static_cast<double>(job.TotalUserTime.QuadPart + job.TotalKernelTime.QuadPart) /
                            ticksInASecond,
                        secondsOf(kernel) + secondsOf(user));
    }

    /// A job's own limit would count memory that is declared and never touched.
    qint64 residentBytes() const {
        struct {
            DWORD assigned;
            DWORD listed;
            std::array<ULONG_PTR, 256> ids;
        } members{};
        QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
        qint64 bytes = 0;
        for (const ULONG_PTR id : std::span(members.ids).first(members.listed)) {
            const Handle member(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id)),
                                CloseHandle);
            PROCESS_MEMORY_COUNTERS memory{};
            if (GetProcessMemoryInfo(member.get(), &memory, sizeof memory) != 0)
                bytes += static_cast<qint64>(memory.WorkingSetSize);
        }
        return bytes;
    }

    Handle job_{CreateJobObjectW(nullptr, nullptr), CloseHandle};
    Handle firstThread_{nullptr, CloseHandle};
};

} // namespace

std::unique_ptr<Family> Family::start(QProcess& process) {
    auto job = std::make_unique<Job>(process);
    return job->hasStarted() ? std::move(job) : nullptr;
}

Message crashName(int code) {
    switch (static_cast<DWORD>(code)) {
    case 0xC0000005: return Message::tr("access violation");
    case 0xC000001D: return Message::tr("illegal instruction");
    case 0xC0000094: return Message::tr("division by zero");
    case 0xC00000FD: return Message::tr("stack overflow");
    case 0xC0000135: return Message::tr("a DLL is missing");
    case 0xC0000374: return Message::tr("damaged heap");
    case 0xC0000409: return Message::tr("abort");
    default:
        return Message::verbatim("0x" +
                                 QString::number(static_cast<DWORD>(code), 16).toUpper().toStdString());
    }
}

std::vector<int> endingSignals() {
    return {SIGINT, SIGTERM, SIGBREAK};
}

} // namespace decant
