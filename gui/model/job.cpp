#include "gui/model/job.h"

#include "gui/model/translate.h"

#include <QEvent>
#include <QScopeGuard>

#include <utility>

using namespace std::chrono_literals;

namespace decant {

Job::~Job() {
    cancel();
    cancelled_.clear(); // waits for the threads, which post to this object
}

void Job::start(Work work) {
    cancel();
    stop_ = {};
    const auto run = [this, number = number_](const Work& owned, const std::stop_token& stop) {
        const QScopeGuard announceEnd([&] { post({number}); });
        return owned(stop, Report(*this, number));
    };
    // The work moves into the call, so that what it holds is released on its own thread.
    current_ =
        std::async(std::launch::async, [run, work = std::move(work), stop = stop_.get_token()]() mutable {
            return run(std::exchange(work, {}), stop);
        });
}

void Job::Report::operator()(const JobProgress& progress) const {
    if (!sinceProgress_.hasExpired(33))
        return;
    sinceProgress_.restart();
    send([&job = job_, progress] { Q_EMIT job.progressed(progress); });
}

void Job::post(Letter letter) {
    const std::scoped_lock lock(mailboxMutex_);
    mailbox_.push_back(std::move(letter));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Job::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mailboxMutex_);
    const Letter letter = std::move(mailbox_.front());
    mailbox_.pop_front();
    lock.unlock();
    if (letter.run != number_ || !isRunning())
        return;
    if (letter.action)
        letter.action();
    else
        finish();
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
