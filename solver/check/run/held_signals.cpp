#include "solver/check/deferred_interrupt.h"

#include <atomic>
#include <csignal>
#include <map>
#include <mutex>
#include <vector>

namespace decant {
namespace {

std::atomic<int> pendingSignal;
std::mutex deferralMutex;
int deferrals = 0;
std::map<int, void (*)(int)> earlierHandlers;

} // namespace

DeferredInterrupt::DeferredInterrupt() {
    const std::lock_guard lock(deferralMutex);
    if (deferrals++ > 0)
        return;
    std::vector signalNumbers{SIGINT, SIGTERM};
#ifdef Q_OS_UNIX
    signalNumbers.push_back(SIGHUP);
#endif
    for (const int number : signalNumbers)
        earlierHandlers[number] = std::signal(number, [](int caught) { pendingSignal = caught; });
}

DeferredInterrupt::~DeferredInterrupt() {
    const std::lock_guard lock(deferralMutex);
    if (--deferrals > 0)
        return;
    for (const auto& [number, handler] : earlierHandlers)
        std::signal(number, handler);
    if (const int number = pendingSignal.exchange(0); number != 0)
        std::raise(number);
}

bool DeferredInterrupt::isPending() {
    return pendingSignal != 0;
}

} // namespace decant
