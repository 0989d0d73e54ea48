#include "solver/check/run/held_signals.h"

#include "solver/check/run/family.h"

#include <atomic>
#include <csignal>
#include <map>
#include <mutex>

namespace decant {
namespace {

std::atomic<int> pendingEnd;
std::mutex mutex; ///< For the two below.
int holders = 0;
std::map<int, void (*)(int)> earlierHandlers;

} // namespace

HeldSignals::HeldSignals() {
    const std::lock_guard lock(mutex);
    if (holders++ > 0)
        return;
    for (const int number : endingSignals()) {
        earlierHandlers[number] = std::signal(number, [](int caught) { pendingEnd = caught; });
        if (earlierHandlers[number] == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

HeldSignals::~HeldSignals() {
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

} // namespace decant
