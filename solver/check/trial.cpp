#include "solver/check/trial.h"

#include "solver/check/crash_text.h"
#include "solver/check/run/processes.h"
#include "solver/questions/solver.h"

#include <QRegularExpression>

#include <cassert>

namespace decant {
namespace {

void judgeDeath(Trial& trial, const Program& program, const Exit& exit) {
    static const QRegularExpression noMemory("bad_alloc|MemoryError|heap out of memory");
    const CrashText text(program, exit.errors);
    if (exit.kind == Exit::Kind::OutOfMemory || text.whole().contains(noMemory)) {
        trial.verdict = Verdict::TooMuchMemory;
        trial.got = Message::tr("too much memory (over %1 MB)").arg(program.limits.megabytes);
        return;
    }
    trial.verdict = Verdict::Crash;
    trial.errorOutput = text.excerpt();
    trial.got = exit.kind == Exit::Kind::Signalled
                    ? Message::tr("crash (signal %1)").arg(signalName(exit.code))
                    : Message::tr("crash (exit status %1)").arg(exit.code);
    if (!text.whole().isEmpty())
        trial.got = Message::tr("%1: %2").arg(trial.got).arg(oneLine(text.reason().left(250)));
}

} // namespace

bool isAccepted(const Judge& judge, const Solution& solution, const QString& answer) {
    const QString words = answer.simplified();
    if (judge.accepts != nullptr)
        return judge.accepts(solution, words.toStdString());
    return words == QString::fromStdString(judge.print(solution)).simplified();
}

Attempt attempt(const Program& program, const Judge& judge, const Task& task, double seconds,
                const ShouldStop& shouldStop) {
    assert(withinLimitsOf(judge, task));
    Run run = runOn(program, feedBothWays(*task.problem, inputOf(task)), seconds, shouldStop);
    const Exit& exit = run.exit;
    const Solution solution = solve(task, Need::Answer);
    Trial trial{.task = task,
                .expected = oneLine(QString::fromStdString(judge.print(solution))),
                .got = run.answer.trimmed().isEmpty() ? Message::tr("(no output)")
                                                      : Message::verbatim(oneLine(run.answer)),
                .seconds = exit.seconds};
    const auto secondsText = [](double number) { return QString::number(number).toStdString(); };
    if (exit.kind == Exit::Kind::OutOfTime) {
        trial.verdict = Verdict::TooSlow;
        trial.got =
            Message::tr("too slow (still running after %1 s of processor time)").arg(secondsText(seconds));
    } else if (exit.kind == Exit::Kind::Blocked) {
        trial.verdict = Verdict::NeverEnds;
        trial.got = Message::tr("never ends (still asleep or waiting after %1 s)")
                        .arg(secondsText(wallSecondsFor(seconds)));
    } else if (exit.kind == Exit::Kind::TooMuchOutput) {
        trial.verdict = Verdict::TooMuchOutput;
        trial.got = Message::tr("too much output (over %1 MB)").arg(outputLimitBytes >> 20);
    } else if (!exit.isClean()) {
        judgeDeath(trial, program, exit);
    } else if (!isAccepted(judge, solution, run.answer)) {
        trial.verdict = Verdict::WrongAnswer;
    }
    return {std::move(trial), std::move(run)};
}

} // namespace decant
