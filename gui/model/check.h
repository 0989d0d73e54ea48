#pragma once

#include "gui/model/job.h"
#include "solver/check/report.h"
#include "solver/problems/problem.h"

#include <QFileSystemWatcher>
#include <QMap>

#include <variant>

namespace decant {

/// "Check my program": what is to be checked, and how that went. The status is always about the problem and
/// the program as they are now. A change to either, on disk too, ends the run and drops the verdict.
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

    Check();

    const Problem& problem() const { return *problem_; }
    /// For a problem that has a judge.
    void setProblem(const Problem& problem);
    /// A source file or a command, as typed.
    const QString& program() const { return program_; }
    void setProgram(const QString& program);
    /// A file's name without its folder, or the whole command.
    QString programName() const;

    const Status& status() const { return status_; }
    bool isRunning() const { return job_.isRunning(); }
    void start();
    void stop() { job_.requestStop(); }

Q_SIGNALS:
    void changed();

private:
    void setStatus(Status status);
    void drop(Status status);
    /// False, with the verdict dropped, if a file is no longer what was checked.
    bool confirmFiles();

    const Problem* problem_;
    QString program_;
    Status status_;
    QMap<QString, QByteArray> fingerprints_; ///< Of the program's files when the run began.
    QFileSystemWatcher watcher_;
    Job job_;
};

} // namespace decant
