#include "solver/check/trial.h"

#include "solver/check/crash_text.h"
#include "solver/check/run/family.h"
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
    trial.got = exit.kind == Exit::Kind::Crashed ? Message::tr("crash (%1)").arg(crashName(exit.code))
                                                 : Message::tr("crash (exit status %1)").arg(exit.code);
    if (!text.whole().isEmpty())
        trial.got = Message::tr("%1: %2").arg(trial.got).arg(oneLine(text.reason().left(250)));
}

/// What is wrong, if that is only the way in which the output is written.
Message slipIn(const QString& output, const QString& expected) {
    const auto squeezed = [](const QString& text) { return text.simplified().remove(u' '); };
    if (squeezed(output).isEmpty())
        return Message::tr(
            "It prints nothing. If it writes through a buffer or to a file, see that this is flushed or closed.");
    if (squeezed(output) == squeezed(expected))
        return Message::tr("The output is right but for its spaces or line breaks.");
    if (output.simplified().compare(expected.simplified(), Qt::CaseInsensitive) == 0)
        return Message::tr("The output is right but for its capital letters.");
    return {};
}

struct Marking {
    Ruling ruling{};          ///< Of the first case that is wrong, or else with the first note.
    std::size_t lastCase = 0; ///< That was ruled on.
    std::string expected{};
};

Marking mark(const Judge& judge, std::span<const Task> cases, const QString& output) {
    const std::string text = output.toStdString();
    const std::vector<std::string_view> all = wordsOf(text);
    Words left = all;
    Marking marking{.ruling = {.isAccepted = true}};
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Solution solution = solve(cases[index], Need::Path);
        judge.format->print(marking.expected, solution);
        if (!marking.ruling.isAccepted)
            continue;
        const bool isLast = index + 1 == cases.size();
        const std::size_t length =
            isLast ? left.size() : std::min(left.size(), judge.format->lengthOfCase(solution, left));
        Ruling ruling = judge.format->rule(solution, left.first(length));
        if (length == 0)
            ruling.note =
                Message::tr(
                    "Case %1 has no answer. See how the cases are read, and what is carried over from one to the next.")
                    .arg(static_cast<int>(index) + 1);
        left = left.subspan(length);
        marking.lastCase = index;
        if (!ruling.isAccepted || marking.ruling.note.empty())
            marking.ruling = ruling;
    }
    if (Message slip = slipIn(output, QString::fromStdString(marking.expected));
        !marking.ruling.isAccepted && !slip.empty())
        marking.ruling = {.note = std::move(slip)};
    return marking;
}

} // namespace

bool isAccepted(const Judge& judge, std::span<const Task> cases, const QString& output) {
    return mark(judge, cases, output).ruling.isAccepted;
}

Attempt attempt(const Program& program, const Judge& judge, std::vector<Task> cases, double seconds,
                const ShouldStop& shouldStop) {
    assert(withinLimitsOf(judge, cases.front()));
    Run run = runOn(program, feedBothWays(cases), seconds, shouldStop);
    const Exit& exit = run.exit;
    const Marking marking = mark(judge, cases, run.answer);
    Trial trial{.task = exit.isClean() ? cases[marking.lastCase] : cases.back(),
                .input = wholeInputOf(cases),
                .caseCount = static_cast<int>(cases.size()),
                .expected = shortened(QString::fromStdString(marking.expected)),
                .got = run.answer.trimmed().isEmpty() ? Message::tr("(no output)")
                                                      : Message::verbatim(shortened(run.answer)),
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
        trial.got = Message::tr("too much output (over %1 MB), which begins: %2")
                        .arg(outputLimitBytes >> 20)
                        .arg(oneLine(run.answer.left(60)));
    } else if (!exit.isClean()) {
        judgeDeath(trial, program, exit);
    } else if (!marking.ruling.isAccepted) {
        trial.verdict = Verdict::WrongAnswer;
    }
    const Ruling ruling = exit.isClean() ? marking.ruling : Ruling();
    return {std::move(trial), std::move(run), std::move(cases), ruling, static_cast<int>(marking.lastCase)};
}

} // namespace decant
