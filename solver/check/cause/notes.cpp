#include "solver/check/cause/notes.h"

#include <QRegularExpression>

namespace decant {

std::vector<Message> refusalsOf(const Trials& trials) {
    const Judge& judge = trials.space().judge();
    if (!trials.hasPassed(trials.space().sample()))
        return {};
    const Attempt& sample = trials.of(trials.space().sample());

    std::vector<Message> notes;
    const auto noted = std::ranges::find_if(
        trials.all(), [](const auto& entry) { return !entry.second.ruling.note.empty(); });
    if (noted != trials.all().end())
        notes.push_back(noted->second.ruling.note);
    static const QRegularExpression trailingSpace(R"([ \t]\r?$)", QRegularExpression::MultilineOption);
    if (judge.site.refusesTrailingSpace && sample.run.answer.contains(trailingSpace))
        notes.push_back(
            Message::tr("This judge refuses a space at the end of a line, and your output has one."));

    const Feed judgesWay{sample.trial.input, !judge.site.namesFiles, judge.site.namesFiles ? judge.name : ""};
    const Run run =
        runOn(trials.program(), judgesWay, std::max(shortWait(trials.program()), 4 * sample.trial.seconds),
              trials.shouldStop());
    if (!run.exit.isClean() || !isAccepted(judge, sample.cases, run.answer)) {
        notes.push_back(
            judge.site.namesFiles
                ? Message::tr(
                      "This judge gives only %1.in and reads only %1.out, and that way your program fails the sample.")
                      .arg(judge.name)
                : Message::tr(
                      "This judge uses only standard input and output, and that way your program fails the sample."));
    }
    return notes;
}

Message sizeNote(const Trials& trials, const Numbers& failing) {
    constexpr std::int64_t leastTelling = 10;
    constexpr int enoughPasses = 20;
    const std::int64_t size = std::ranges::max(failing);
    const Verdict verdict = trials.of(failing).trial.verdict;
    int passes = 0;
    for (const auto& [input, made] : trials.all()) {
        if (std::ranges::max(input) >= size)
            continue;
        if (!made.passed())
            return {};
        ++passes;
    }
    if (trials.of(failing).cases.size() > 1 || size < leastTelling || passes < enoughPasses ||
        (verdict != Verdict::WrongAnswer && verdict != Verdict::Crash))
        return {};
    return Message::tr("It is right on all %1 inputs tried whose numbers are below %2.")
        .arg(passes)
        .arg(size);
}

Message casesNote(const Attempt& failed) {
    const Problem& problem = *failed.trial.task.problem;
    if (failed.trial.verdict == Verdict::TooMuchOutput && problem.cases == Problem::Cases::ToTheEnd)
        return Message::tr("See that it stops at the end of the input. There, scanf returns EOF, not 0.");
    const bool printsMore = failed.trial.verdict == Verdict::TooMuchOutput ||
                            failed.run.answer.simplified().startsWith(
                                QString::fromStdString(failed.trial.expected).simplified() + u' ');
    if (printsMore && problem.cases == Problem::Cases::UntilZeros)
        return Message::
            tr("The last line of the input, %1, is not a case. See that it stops there, and prints nothing for it.")
                .arg(terminatorOf(problem));
    if (failed.cases.size() > 1 && failed.ruling.note.empty()) {
        return Message::
            tr("Each of these %1 cases passes alone. Look for something that is not reset between cases, and at how they are read.")
                .arg(failed.trial.caseCount);
    }
    return {};
}

Message untimedNote(const Trials& trials) {
    if (!trials.untimed())
        return {};
    return Message::
        tr("The check is not complete: it ran out of time on %1 while printing its states. Remove that line and check again.")
            .arg(onOneLine(casesIn(trials.space(), *trials.untimed())));
}

} // namespace decant
