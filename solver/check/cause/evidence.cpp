#include "solver/check/cause/evidence.h"

#include "solver/check/first_where.h"
#include "solver/questions/solver.h"

#include <set>

namespace decant {

std::vector<Numbers> inputsWithDifferentAnswers(const CaseSpace& space, std::size_t most) {
    constexpr std::int64_t largest = 20; // which a program for any judge of the problem can take
    std::vector<Numbers> candidates = space.choose(caseCountFor(Language::C), 1);
    std::reverse(candidates.begin() + 1, candidates.end()); // the tiniest have answers that turn up anywhere
    std::stable_partition(candidates.begin() + 1, candidates.end(),
                          [](const Numbers& numbers) { return std::ranges::max(numbers) <= largest; });
    std::vector<Numbers> inputs;
    std::set<std::string> answers;
    for (const Numbers& numbers : candidates) {
        if (inputs.size() < most &&
            answers.insert(space.judge().format->textOf(solve(*space.taskOf(numbers), Need::Path))).second)
            inputs.push_back(numbers);
    }
    return inputs;
}

std::optional<Cause> flakinessIn(const Failure& failure) {
    const Attempt& first = failure.attempt();
    const auto hasEnded = [](const Exit& exit) {
        return exit.kind == Exit::Kind::Exited || exit.kind == Exit::Kind::Crashed;
    };
    if (!hasEnded(first.run.exit))
        return std::nullopt;
    std::array<Attempt, 6> others;
    const std::optional<std::size_t> other = firstWhere(
        others.size(),
        [&](std::size_t index, const ShouldStop& shouldStop) {
            others[index] = failure.trials.again(failure.input, shouldStop);
            const Run& run = others[index].run;
            return hasEnded(run.exit) && (run.answer != first.run.answer || others[index].passed());
        },
        failure.trials.shouldStop());
    if (!other)
        return std::nullopt;
    const auto shown = [](const Attempt& made) {
        return made.run.exit.isClean() ? Message::verbatim(oneLine(made.run.answer.left(60)))
                                       : made.trial.got;
    };
    return Cause{Cause::Tag::Flaky,
                 Message::tr("On the same input, one run gave \"%1\" and another \"%2\".")
                     .arg(shown(first))
                     .arg(shown(others[*other])),
                 Message::tr("Look for a variable with no first value, or for the order of a set.")};
}

} // namespace decant
