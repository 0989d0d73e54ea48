#include "solver/check/trial.h"

#include "solver/problems/problem.h"
#include "solver/questions/solver.h"

#include <QRegularExpression>

#include <cassert>

namespace decant {
namespace {

std::string oneLine(const QString& text) {
    constexpr int longest = 1000; // the longest right answer has 700 characters
    const QString line = printable(text.simplified());
    return (line.size() > longest ? line.left(longest) + "…" : line).toStdString();
}

QString lastLines(const QString& text) {
    constexpr int mostLines = 12;
    const QStringList lines = text.trimmed().split(u'\n');
    return printable(lines.mid(std::max<qsizetype>(0, lines.size() - mostLines)).join(u'\n').right(2000));
}

/// The line that names an uncaught exception, or else the last one.
QString causeIn(const QString& errors) {
    static const QRegularExpression exception(R"(^\S.*(?:Error|Exception|terminate called).*$)",
                                              QRegularExpression::MultilineOption);
    QRegularExpressionMatch match;
    return errors.lastIndexOf(exception, -1, &match) >= 0 ? match.captured()
                                                          : errors.trimmed().section(u'\n', -1);
}

void judgeDeath(Trial& trial, const Exit& exit) {
    static const QRegularExpression noMemory("bad_alloc|MemoryError");
    const QString errors = QString::fromUtf8(exit.errorTail);
    if (exit.kind == Exit::Kind::OutOfMemory || errors.contains(noMemory)) {
        trial.verdict = Verdict::TooMuchMemory;
        trial.got = Message::tr("too much memory (over %1 MB)").arg(memoryLimitMegabytes);
        return;
    }
    trial.verdict = Verdict::Crash;
    trial.errorOutput = lastLines(errors);
    trial.got = exit.kind == Exit::Kind::Signalled
                    ? Message::tr("crash (signal %1)").arg(signalName(exit.code))
                    : Message::tr("crash (exit status %1)").arg(exit.code);
    if (!trial.errorOutput.isEmpty())
        trial.got = Message::tr("%1: %2").arg(trial.got).arg(oneLine(causeIn(errors).left(200)));
}

/// A program may be written for any of its problem's judges, so it is given the files that one of them names.
std::string_view fileStemOf(const Problem& problem) {
    const auto judge = std::ranges::find(problem.judges, Judge::Framing::NamedFiles, &Judge::framing);
    return judge != problem.judges.end() ? judge->name : problem.name;
}

bool isAccepted(const Judge& judge, const Solution& solution, const QString& words) {
    if (judge.accepts != nullptr)
        return judge.accepts(solution, words.toStdString());
    return words == QString::fromStdString(judge.print(solution)).simplified();
}

/// A program that answers in a file may use standard output for its own notes.
QString answerIn(const Launch& launch, const Exit& exit) {
    QFile file(launch.outputFile);
    const bool hasFile = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    const QByteArray written = hasFile ? file.read(outputLimitBytes).trimmed() : QByteArray();
    return QString::fromUtf8(written.isEmpty() ? exit.output : written);
}

} // namespace

QTemporaryDir makeScratchFolder() {
    QTemporaryDir folder(QDir::temp().absoluteFilePath("decant-check-XXXXXX"));
    if (!folder.isValid())
        throw Error(
            Message::tr("Cannot make a temporary folder: %1.").arg(folder.errorString().toStdString()));
    return folder;
}

std::optional<Trial> runTrial(const Program& program, const Judge& judge, const Task& task, double seconds,
                              const std::function<bool()>& shouldStop) {
    assert(withinLimitsOf(judge, task));
    const QTemporaryDir folder = makeScratchFolder();
    const QString stem = folder.filePath(QString::fromUtf8(fileStemOf(*task.problem)));
    const Launch launch{program.command, program.environment, folder.path(), stem + ".in", stem + ".out",
                        seconds,         program.limitsMemory};
    writeScratchFile(launch.inputFile, QByteArray::fromStdString(inputOf(task) + "\n"));

    const Exit exit = runContained(launch, shouldStop);
    const Solution solution = solve(task, Need::Answer);
    Trial trial{.task = task,
                .expected = oneLine(QString::fromStdString(judge.print(solution))),
                .seconds = exit.seconds};
    if (exit.kind == Exit::Kind::Stopped)
        return std::nullopt;
    if (exit.kind == Exit::Kind::NotStarted)
        throw Error(Message::tr("Cannot run %1: %2.")
                        .arg(program.command.first().toStdString())
                        .arg(exit.errorTail.toStdString()));
    if (exit.kind == Exit::Kind::OutOfTime) {
        trial.verdict = Verdict::TooSlow;
        trial.got =
            Message::tr("too slow (still running after %1 s)").arg(QString::number(seconds).toStdString());
    } else if (exit.kind == Exit::Kind::TooMuchOutput) {
        trial.verdict = Verdict::TooMuchOutput;
        trial.got = Message::tr("too much output (over %1 MB)").arg(outputLimitBytes >> 20);
    } else if (exit.kind != Exit::Kind::Exited || exit.code != 0) {
        judgeDeath(trial, exit);
    } else if (const QString answer = answerIn(launch, exit).simplified();
               !isAccepted(judge, solution, answer)) {
        trial.verdict = Verdict::WrongAnswer;
        trial.got = answer.isEmpty() ? Message::tr("(no output)") : Message::verbatim(oneLine(answer));
    }
    return trial;
}

} // namespace decant
