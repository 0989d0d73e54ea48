#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <deque>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <stop_token>

namespace decant {

struct JobProgress {
    double share = 0;
    qint64 count = 0;
};

/// Runs one piece of work at a time on a thread of its own. Runs are numbered, because what a run has
/// already sent still arrives: from a replaced or cancelled run it is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    /// What to do with the result, back on the job's own thread.
    using Finish = std::function<void()>;

    /// How running work reaches the job's own thread. For one thread at a time.
    class Report {
    public:
        /// May be called as often as the work likes.
        void operator()(const JobProgress& progress) const;
        /// Hands over a result so far. Letters are never merged, so send few.
        void send(Finish action) const { job_.post({run_, std::move(action)}); }

    private:
        friend class Job;
        Report(Job& job, std::uint64_t run) : job_(job), run_(run) { sinceProgress_.start(); }

        Job& job_;
        std::uint64_t run_;
        mutable QElapsedTimer sinceProgress_;
    };

    /// Must own all that it touches.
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
        Finish action{}; ///< None when the run has ended.
    };

    /// From any thread.
    void post(Letter letter);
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
