#include "solver/check/cause/diagnosis.h"

#include "solver/check/crash_text.h"
#include "solver/questions/question.h"

#include <QRegularExpression>

namespace decant {
namespace {

std::shared_ptr<const Review> reviewOf(const Attempt& made) {
    const Exit& exit = made.run.exit;
    const Task& task = made.trial.task;
    const bool isWhole = exit.isClean() && exit.hasAllErrors;
    // A program that was ended may have been in the middle of a line; and one that repeats its input lists no
    // state.
    QByteArray lines =
        '\n' + (isWhole ? exit.errors + '\n' : exit.errors.left(exit.errors.lastIndexOf('\n') + 1));
    lines.replace('\r', '\n');
    if (const QByteArray echo = QByteArray::fromStdString('\n' + inputOf(task) + '\n');
        lines.startsWith(echo))
        lines.remove(0, echo.size());
    std::optional<Review> review = reviewVisits(task, std::string_view(lines.constData(), lines.size()),
                                                isWhole ? Ending::Finished : Ending::CutShort);
    return review ? std::make_shared<const Review>(std::move(*review)) : nullptr;
}

/// From what it printed: the visited states, a bad move, the order, extra output, and last the answer alone.
std::optional<Cause> causeInOutput(const Failure& failure, const Review* review) {
    std::optional<Cause> inAnswer = failure.attempt().ruling.cause;
    if (review != nullptr && review->cause)
        return review->cause;
    if (inAnswer && (inAnswer->tag == Cause::Tag::BadMove || inAnswer->tag == Cause::Tag::Order))
        return inAnswer;
    const std::optional<Cause> extra = extraOutputIn(failure);
    return extra ? extra : inAnswer;
}

QString lineToAdd(const Failure& failure) {
    const Task& task = failure.attempt().trial.task;
    Language language = failure.trials.program().language;
    if (language == Language::Cpp &&
        !failure.order->source.text().contains(QRegularExpression("<iostream>|stdc\\+\\+")))
        language = Language::C;
    QStringList variables;
    for (int jug = 0; jug < task.puzzle.jugCount; ++jug)
        variables << QString::fromStdString(jugName(jug)).toLower();
    if (task.question->dependsOnMoves())
        variables << "moves";
    return lineThatPrints(variables, language);
}

/// Whether the fault may lie in the search, so that seeing that would help.
bool mayLieInSearch(const CheckReport& report) {
    using Tag = Cause::Tag;
    if (report.cause)
        return report.cause->tag == Tag::Missed || report.cause->tag == Tag::Impossible ||
               report.cause->tag == Tag::Late;
    return report.trial.verdict == Verdict::NeverEnds; // a wrong answer with no cause is not well-formed
}

} // namespace

void diagnose(CheckReport& report, const Failure& failure, Sanitizers* sanitizers) {
    const Attempt& made = failure.attempt();
    const Program& program = failure.trials.program();
    const bool hasCrashed = made.trial.verdict == Verdict::Crash;
    std::optional<int> line;
    if (hasCrashed)
        line = CrashText(program, made.run.exit.errors).lineNumber();

    std::optional<Cause>& cause = report.cause;
    cause = localFileIn(failure);
    if (cause)
        return;
    // A run that is slow by nature would be slower under the sanitizers, and show nothing.
    if (sanitizers != nullptr && (hasCrashed || sanitizers->firstStopped({failure.input}))) {
        const Sanitizers::Finding finding = sanitizers->findingOn(failure.input, hasCrashed);
        cause = finding.cause;
        if (!line)
            line = finding.line;
    }
    if (!cause)
        cause = flakinessIn(failure);
    if (const std::optional<Cause> other = otherProblemIn(failure)) {
        // The wrong kind of input can itself bring on either of those.
        if (cause)
            report.notes.push_back(joined(other->sentence, other->detail));
        else
            cause = other;
        return;
    }
    if (line && !(cause && cause->tag == Cause::Tag::Undefined)) {
        const Source& source = failure.order->source;
        report.notes.push_back(Message::tr("It crashes at line %1 of %2: %3")
                                   .arg(std::to_string(*line))
                                   .arg(source.name())
                                   .arg(oneLine(source.line(*line).left(200))));
    }
    if (cause)
        return;

    report.notes.push_back(made.ruling.note);
    if (made.cases.size() > 1) { // whose visited states could not be told apart
        cause = made.ruling.cause;
        if (cause) {
            cause->sentence = Message::tr("Case %1: %2").arg(made.faultyCase + 1).arg(cause->sentence);
            cause->detail = {}; // the search is right when the case is alone
        }
        return;
    }
    report.review = reviewOf(made);
    cause = causeInOutput(failure, report.review.get());
    if (!report.review) {
        report.lineToAdd = mayLieInSearch(report) ? lineToAdd(failure) : QString();
        return;
    }
    report.notes.push_back(report.review->reading);
    if (report.review->cause && made.ruling.cause)
        report.notes.push_back(made.ruling.cause->sentence);
    if (!report.review->cause && made.trial.verdict == Verdict::WrongAnswer)
        report.notes.push_back(Message::tr("The states that it lists show no fault."));
}

void findUndefined(CheckReport& report, const Trials& trials, Sanitizers& sanitizers,
                   const std::vector<Numbers>& inputs) {
    const FirstFailing firstStopped = [&](const std::vector<Numbers>& some) {
        return sanitizers.firstStopped(some);
    };
    const std::optional<Numbers> stopped = firstStopped(inputs);
    if (!stopped)
        return;
    const Numbers smallest = shrinkBatch(trials.space(), *stopped, firstStopped);
    report.cause = sanitizers.findingOn(smallest, false).cause;
    if (!report.cause)
        return;
    report.trial = trials.again(smallest, trials.shouldStop()).trial;
    if (report.passed())
        report.notes.push_back(Message::tr(
            "The answer came out right here, but only by luck: on the judge's machine it may not."));
    report.trial.verdict = Verdict::Undefined;
}

} // namespace decant
