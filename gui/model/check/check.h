#pragma once

#include "gui/model/check/file_watch.h"
#include "gui/model/job.h"
#include "solver/check/checker.h"
#include "solver/problems/problem.h"

#include <QTimer>

#include <variant>

namespace decant {

class VisitMap;

/// "Check my program": what is to be checked, and how that went. The status is always about the problem, the
/// judge and the program as they are now. A change to any, on disk too, ends the run and drops the verdict.
class Check : public QObject {
    Q_OBJECT

public:
    struct NotRun {};
    struct Running {
        std::optional<JobProgress> progress{}; ///< None while building; a share of 1 while shrinking.
    };
    struct Cancelled {};
    struct FileChanged {};
    struct CannotBuild {
        Message reason;
        QString compilerOutput;
    };
    struct CannotCheck {
        Message reason;
    };
    using Status =
        std::variant<NotRun, Running, Cancelled, FileChanged, CannotBuild, CannotCheck, CheckReport>;

    using Checker = std::function<decltype(checkProgram)>;

    Check();

    /// In place of checkProgram.
    void setChecker(Checker checker) { checker_ = std::move(checker); }

    const Problem& problem() const { return *problem_; }
    void setProblem(const Problem& problem);
    bool isOffered() const { return whyNoCheck(*problem_).empty(); }
    /// One of the problem's, or null to tell from the source.
    const Judge* judge() const { return judge_; }
    void setJudge(const Judge* judge);
    /// A source file or a command, as typed.
    const QString& program() const { return program_; }
    void setProgram(const QString& program);
    /// A file's name without its folder, or the whole command.
    QString programName() const;

    bool checksOnSave() const { return checksOnSave_; }
    void setChecksOnSave(bool checks);

    const Status& status() const { return status_; }
    /// Null unless the verdict is a failure.
    const CheckReport* failure() const;
    /// Null unless the program printed its states on the failing input.
    const std::shared_ptr<const VisitMap>& visits() const { return visits_; }
    bool isRunning() const { return job_.isRunning(); }
    /// For a problem that offers a check.
    void start();
    void stop() { job_.requestStop(); }

Q_SIGNALS:
    void changed();
    void started();
    /// With a verdict, just after changed().
    void failed();

private:
    void setStatus(Status status, std::shared_ptr<const VisitMap> visits = {});
    void drop(Status status);
    void noteSave();

    Checker checker_ = checkProgram;
    const Problem* problem_;
    const Judge* judge_ = nullptr;
    QString program_;
    bool checksOnSave_ = false;
    Status status_;
    std::shared_ptr<const VisitMap> visits_;
    FileWatch files_;
    QTimer afterSave_;
    Job job_;
};

} // namespace decant
