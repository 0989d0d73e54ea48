#include "solver/check/first_where.h"

#include <QThread>

#include <atomic>
#include <future>

namespace decant {

std::optional<std::size_t> firstWhere(std::size_t count, const IndexTest& isWanted,
                                      const ShouldStop& shouldStop) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> first = count;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < first && !shouldStop(); index = next++) {
                if (!isWanted(index, [&] { return index > first || shouldStop(); }))
                    continue;
                for (std::size_t known = first;
                     index < known && !first.compare_exchange_weak(known, index);) {
                }
            }
        } catch (const Stopped&) {
            return; // all that is left comes after the first, or the caller has had enough
        }
    };
    std::vector<std::future<void>> workers(std::min<std::size_t>(count, QThread::idealThreadCount()));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    if (shouldStop())
        throw Stopped();
    return first < count ? std::optional(first.load()) : std::nullopt;
}

} // namespace decant
