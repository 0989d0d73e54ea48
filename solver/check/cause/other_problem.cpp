#include "solver/check/cause/evidence.h"
#include "solver/check/first_where.h"

namespace decant {
namespace {

/// An input of another problem, and what a right program makes of it.
struct Probe {
    Feed feed;
    std::function<bool(const QString& answer)> isRight;
};

struct Suspect {
    Message title;
    Message advice;
    Probe sample;
    std::function<std::vector<Probe>()> probes; ///< Made only if the sample is passed.
};

Suspect suspectOf(const Problem& problem, const Lookalike& lookalike) {
    std::vector<Probe> probes;
    for (const Numbers& input : lookalike.inputs) {
        QStringList words;
        for (const std::int64_t number : input)
            words << QString::number(number);
        probes.push_back({feedBothWays(problem, words.join(u' ').toStdString()),
                          [right = QString::number(lookalike.answer(input))](const QString& answer) {
                              return answer.trimmed() == right;
                          }});
    }
    return {lookalike.title, Message::tr("Decant cannot check that one."), probes.front(),
            [probes] { return probes; }};
}

Suspect suspectOf(const Problem& problem) {
    const Judge& judge = problem.judges.front();
    const auto probeOf = [&problem, &judge](const Numbers& numbers) {
        const std::vector<Task> cases = casesIn(CaseSpace(problem, judge), numbers);
        return Probe{feedBothWays(cases),
                     [&judge, cases](const QString& answer) { return isAccepted(judge, cases, answer); }};
    };
    return {Message::tr("%1 (%2)").arg(problem.title).arg(sourceOf(problem)),
            Message::tr("Check it as %1.").arg(problem.name), probeOf(CaseSpace(problem, judge).sample()),
            [&problem, &judge, probeOf] {
                std::vector<Probe> probes;
                for (const Numbers& numbers :
                     inputsWithDifferentAnswers(CaseSpace(problem, judge), enoughInputs))
                    probes.push_back(probeOf(numbers));
                return probes;
            }};
}

} // namespace

std::optional<Cause> otherProblemIn(const Failure& failure) {
    const Trials& trials = failure.trials;
    if (trials.hasPassed(trials.space().sample()))
        return std::nullopt;
    const Problem& own = trials.space().problem();
    std::vector<Suspect> suspects;
    for (const Problem* problem : allProblems()) {
        for (const Lookalike& lookalike : problem->lookalikes)
            suspects.push_back(suspectOf(*problem, lookalike));
        if (problem != &own && whyNoCheck(*problem).empty())
            suspects.push_back(suspectOf(*problem));
    }
    const std::optional<std::size_t> found = firstWhere(
        suspects.size(),
        [&](std::size_t index, const ShouldStop& shouldStop) {
            const auto passes = [&](const Probe& probe) {
                const Run run = runOn(trials.program(), probe.feed, shortWait(trials.program()), shouldStop);
                return run.exit.isClean() && probe.isRight(run.answer);
            };
            if (!passes(suspects[index].sample))
                return false;
            const std::vector<Probe> probes = suspects[index].probes();
            return probes.size() >= enoughInputs && std::ranges::all_of(probes, passes);
        },
        trials.shouldStop());
    if (!found)
        return std::nullopt;
    const Suspect& suspect = suspects[*found];
    return Cause{
        Cause::Tag::OtherProblem,
        Message::tr(
            "Your program solves another problem, %1: it is right on five inputs of that, such as %2.")
            .arg(suspect.title)
            .arg(oneLine(QString::fromStdString(suspect.sample.feed.text))),
        suspect.advice};
}

} // namespace decant
