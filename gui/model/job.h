#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <stop_token>

namespace decant {

struct JobProgress {
    double share = 0;
    qint64 count = 0;
    qint64 layers = 0;
};

/// Runs one piece of work at a time on a thread of its own. Runs are numbered, because what a run has
/// already sent still arrives: from a replaced or cancelled run it is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    using Report = std::function<void(const JobProgress&)>;
    /// What to do with the result, back on the job's own thread.
    using Finish = std::function<void()>;
    /// Must own all that it touches. May call report as often as it likes.
    using Work = std::function<Finish(const std::stop_token& stop, const Report& report)>;

    using QObject::QObject;
    ~Job() override;

    /// Cancels the previous run without waiting for it.
    void start(Work work);
    /// Finishes at once if the work ends within a few milliseconds, so that quick work causes no flicker.
    void waitBriefly();
    /// Asks the work to stop, but still hears how it ended.
    void requestStop() { stop_.request_stop(); }
    void cancel();

    bool isRunning() const { return current_.valid(); }

Q_SIGNALS:
    void progressed(const decant::JobProgress& progress);
    /// The work threw an Error or ran out of memory.
    void failed(const QString& message);

protected:
    void customEvent(QEvent* event) override;

private:
    struct Letter {
        std::uint64_t run = 0;
        std::optional<JobProgress> progress{}; ///< None when the run has ended.
    };

    /// From any thread.
    void post(const Letter& letter);
    void finish();

    std::uint64_t number_ = 0;
    std::stop_source stop_;
    std::future<Finish> current_;
    std::list<std::future<Finish>> cancelled_;
    // Not a queued call, whose locks are inside Qt, where ThreadSanitizer cannot see them.
    std::mutex mailboxMutex_;
    std::deque<Letter> mailbox_;
};

} // namespace decant
