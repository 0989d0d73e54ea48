#include "gui/model/job.h"

#include "gui/model/translate.h"

#include <QElapsedTimer>
#include <QScopeGuard>

using namespace std::chrono_literals;

namespace decant {

Job::~Job() {
    cancel();
    cancelled_.clear(); // waits for the threads, which post to this object
}

void Job::start(Work work) {
    cancel();
    stop_ = {};
    const auto post = [this, number = number_](std::function<void()> action) {
        const auto unlessStale = [this, number, action = std::move(action)] {
            if (number == number_ && isRunning())
                action();
        };
        QMetaObject::invokeMethod(this, unlessStale, Qt::QueuedConnection);
    };
    const auto run = [this, post](const Work& owned, const std::stop_token& stop) {
        const QScopeGuard announceEnd([&] { post([this] { finish(); }); });
        QElapsedTimer sinceReport;
        sinceReport.start();
        return owned(stop, [&](const JobProgress& progress) {
            if (sinceReport.hasExpired(33)) { // queued signals are never merged
                sinceReport.restart();
                post([this, progress] { Q_EMIT progressed(progress); });
            }
        });
    };
    // The work moves into the call, so that what it holds is released on its own thread.
    current_ =
        std::async(std::launch::async, [run, work = std::move(work), stop = stop_.get_token()]() mutable {
            return run(std::exchange(work, {}), stop);
        });
}

void Job::waitBriefly() {
    if (isRunning() && current_.wait_for(8ms) == std::future_status::ready)
        finish();
}

void Job::cancel() {
    ++number_;
    stop_.request_stop();
    cancelled_.remove_if([](const auto& run) { return run.wait_for(0s) == std::future_status::ready; });
    if (isRunning())
        cancelled_.push_back(std::move(current_));
}

void Job::finish() {
    try {
        current_.get()();
    } catch (const Error& error) {
        Q_EMIT failed(say(error.message()));
    } catch (const std::bad_alloc&) {
        Q_EMIT failed(Tr::tr("There is not enough memory."));
    }
}

} // namespace decant
