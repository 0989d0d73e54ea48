#include "solver/check/first_where.h"

#include <QThread>

#include <atomic>
#include <future>
#include <mutex>

namespace decant {

std::optional<std::size_t> firstWhere(std::size_t count, const IndexTest& isWanted,
                                      const ShouldStop& shouldStop) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> first = count;
    std::mutex lowering;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < first && !shouldStop(); index = next++) {
                if (!isWanted(index, [&] { return index > first || shouldStop(); }))
                    continue;
                const std::lock_guard lock(lowering);
                first = std::min(first.load(), index);
            }
        } catch (const Stopped&) {
            return; // all that is left comes after the first, or the caller has had enough
        }
    };
    std::vector<std::future<void>> workers(std::min<std::size_t>(count, QThread::idealThreadCount()));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers)
        worker.get();
    if (shouldStop())
        throw Stopped();
    return first < count ? std::optional(first.load()) : std::nullopt;
}

} // namespace decant
