#include "gui/model/check.h"

#include "solver/check/checker.h"
#include "solver/check/languages/program.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QProcess>

#include <cassert>

namespace decant {
namespace {

QStringList wordsOf(const QString& program) {
    const QString typed = program.trimmed();
    return QFileInfo::exists(typed) ? QStringList{typed} : QProcess::splitCommand(typed);
}

/// Empty for a file that cannot be read.
QByteArray fingerprintOf(const QString& fileName) {
    constexpr qint64 largestRead = 1'000'000; // more would stall the window
    const QFileInfo info(fileName);
    QFile file(fileName);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    if (info.size() > largestRead)
        return QByteArray::number(info.lastModified().toMSecsSinceEpoch());
    return QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha1);
}

Check::Status run(const CheckRequest& request, const std::stop_token& stop, const Job::Report& report) {
    try {
        const std::optional<CheckReport> result =
            checkProgram(request, stop, [&](CheckStage stage, int done, int total) {
                if (stage != CheckStage::Building)
                    report({stage == CheckStage::Shrinking ? 1 : 0.9 * done / total, done});
            });
        if (!result)
            return Check::Cancelled{};
        return *result;
    } catch (const BuildError& error) {
        return Check::CannotBuild{error.message(), printable(error.compilerOutput())};
    } catch (const Error& error) {
        return Check::CannotCheck{error.message()};
    }
}

} // namespace

Check::Check() : problem_(allProblems().front()) {
    connect(&job_, &Job::progressed, this,
            [this](const JobProgress& progress) { setStatus(Running{progress}); });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        setStatus(CannotCheck{Message::verbatim(message.toStdString())});
    });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Check::confirmFiles);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &Check::confirmFiles);
}

void Check::setProblem(const Problem& problem) {
    assert(!problem.judges.empty());
    if (std::exchange(problem_, &problem) != &problem)
        drop(NotRun{});
}

void Check::setProgram(const QString& program) {
    if (std::exchange(program_, program) != program)
        drop(NotRun{});
}

QString Check::programName() const {
    const QStringList words = wordsOf(program_);
    return words.size() == 1 ? QFileInfo(words.first()).fileName() : program_.trimmed();
}

void Check::start() {
    drop(Running{});
    const QStringList words = wordsOf(program_);
    CheckRequest request{std::string(problem_->name)};
    if (words.size() == 1 && isSourceFile(words.first()))
        request.sourceFile = words.first();
    else
        request.command = words;
    for (const QString& word : words) {
        if (word == request.sourceFile || QFileInfo(word).isFile())
            fingerprints_[word] = fingerprintOf(word);
    }
    job_.start([this, request](const std::stop_token& stop, const Job::Report& report) {
        return [this, status = run(request, stop, report)] {
            if (confirmFiles())
                setStatus(status);
        };
    });
    confirmFiles();
}

void Check::setStatus(Status status) {
    status_ = std::move(status);
    Q_EMIT changed();
}

void Check::drop(Status status) {
    job_.cancel();
    fingerprints_.clear();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    setStatus(std::move(status));
}

bool Check::confirmFiles() {
    const QStringList fileNames = fingerprints_.keys();
    for (const QString& fileName : fileNames) {
        // An editor that saves by renaming ends the watch on the file, so its folder is watched too.
        watcher_.addPaths({fileName, QFileInfo(fileName).absolutePath()});
    }
    const bool areSame = std::ranges::all_of(fileNames, [this](const QString& fileName) {
        return fingerprintOf(fileName) == fingerprints_[fileName];
    });
    if (!areSame)
        drop(FileChanged{});
    return areSame;
}

} // namespace decant
