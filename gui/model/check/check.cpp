#include "gui/model/check/check.h"

#include "gui/model/cells/board.h"
#include "gui/model/check/visit_map.h"
#include "solver/check/languages/program.h"

#include <QFileInfo>
#include <QProcess>

#include <cassert>
#include <utility>

namespace decant {
namespace {

QStringList wordsOf(const QString& program) {
    const QString typed = program.trimmed();
    QStringList words = QFileInfo::exists(typed) ? QStringList{typed} : QProcess::splitCommand(typed);
    if (words.value(0) == "--") // the checker's advice gives a command as the command line takes it
        words.removeFirst();
    return words;
}

/// A file that is in no language that Decant builds counts too: the checker then says what to type.
bool isSource(const QStringList& words) {
    const QFileInfo file(words.value(0));
    return words.size() == 1 && (isSourceFile(words.first()) || (file.isFile() && !file.isExecutable()));
}

QStringList filesOf(const QString& program) {
    QStringList words = wordsOf(program);
    if (!isSource(words))
        words.removeIf([](const QString& word) { return !QFileInfo(word).isFile(); });
    return words;
}

Check::Status run(const Check::Checker& checker, const CheckRequest& request, const std::stop_token& stop,
                  const Job::Report& report) {
    try {
        const std::optional<CheckReport> result =
            checker(request, stop, [&](CheckStage stage, int done, int total) {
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

std::shared_ptr<const VisitMap> visitsIn(const Check::Status& status) {
    const auto* report = std::get_if<CheckReport>(&status);
    if (report == nullptr || report->passed() || !report->review || !Board::isFlat(report->trial.task.puzzle))
        return nullptr;
    return std::make_shared<VisitMap>(report->trial.task, *report->review);
}

} // namespace

Check::Check() : problem_(allProblems().front()) {
    connect(&job_, &Job::progressed, this,
            [this](const JobProgress& progress) { setStatus(Running{progress}); });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        setStatus(CannotCheck{Message::verbatim(message.toStdString())});
    });
    connect(&files_, &FileWatch::changed, this, &Check::noteSave);
    // One save may be several writes, with a moment between them in which there is no file.
    afterSave_.setInterval(300);
    afterSave_.setSingleShot(true);
    connect(&afterSave_, &QTimer::timeout, this, [this] {
        if (checksOnSave_ && isOffered() && !files_.look() && files_.areAllThere())
            start();
    });
}

void Check::setProblem(const Problem& problem) {
    if (std::exchange(problem_, &problem) == &problem)
        return;
    judge_ = nullptr;
    drop(NotRun{});
}

void Check::setJudge(const Judge* judge) {
    if (std::exchange(judge_, judge) != judge)
        drop(NotRun{});
}

void Check::setProgram(const QString& program) {
    if (std::exchange(program_, program) == program)
        return;
    files_.watch(filesOf(program_));
    drop(NotRun{});
}

QString Check::programName() const {
    const QStringList words = wordsOf(program_);
    return words.size() == 1 ? QFileInfo(words.first()).fileName() : program_.trimmed();
}

void Check::setChecksOnSave(bool checks) {
    checksOnSave_ = checks;
    Q_EMIT changed();
}

const CheckReport* Check::failure() const {
    const auto* report = std::get_if<CheckReport>(&status_);
    return report != nullptr && !report->passed() ? report : nullptr;
}

void Check::start() {
    assert(isOffered());
    files_.watch(filesOf(program_));
    drop(Running{});
    const QStringList words = wordsOf(program_);
    CheckRequest request{std::string(judge_ != nullptr ? judge_->name : problem_->name)};
    if (isSource(words))
        request.sourceFile = words.first();
    else
        request.command = words;
    job_.start([this, checker = checker_, request](const std::stop_token& stop, const Job::Report& report) {
        const Status status = run(checker, request, stop, report);
        return [this, status, visits = visitsIn(status)] {
            if (files_.look())
                return;
            setStatus(status, visits);
            if (failure() != nullptr)
                Q_EMIT failed();
        };
    });
    Q_EMIT started();
}

void Check::setStatus(Status status, std::shared_ptr<const VisitMap> visits) {
    status_ = std::move(status);
    visits_ = std::move(visits);
    Q_EMIT changed();
}

void Check::drop(Status status) {
    job_.cancel();
    afterSave_.stop();
    setStatus(std::move(status));
}

void Check::noteSave() {
    if (!std::holds_alternative<NotRun>(status_))
        drop(FileChanged{});
    if (checksOnSave_)
        afterSave_.start();
}

} // namespace decant
