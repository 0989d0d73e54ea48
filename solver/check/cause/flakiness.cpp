#include "solver/check/cause/evidence.h"
#include "solver/check/first_where.h"

namespace decant {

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
                 Message::tr(R"(On the same input, one run gave "%1" and another "%2".)")
                     .arg(shown(first))
                     .arg(shown(others[*other])),
                 Message::tr("Look for a variable with no first value, or for the order of a set.")};
}

} // namespace decant
