#include "solver/check/visited/faults.h"

#include "solver/questions/explanation.h"
#include "solver/questions/question.h"

namespace decant {
namespace {

std::string nameOf(const Truth& truth, const State& state) {
    return stateText(state, truth.trace().puzzle().jugCount);
}

Message whyUnreachable(const Truth& truth, const State& state) {
    const Puzzle& puzzle = truth.trace().puzzle();
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        if (state[jug] < 0 || state[jug] > puzzle.capacity[jug])
            return Message::tr("%1 holds from 0 to %2.").arg(jugName(jug)).arg(puzzle.capacity[jug]);
    }
    const Goal goal{.amounts = state};
    if (!truth.solution().isFinished() && movesByArithmetic(goal, puzzle) != unreachable)
        throw Error(whyStopped(truth.solution()));
    return whyNotMet(truth.solution(), goal);
}

Cause wrongCount(const Truth& truth, const Visit& visit, Cause::Tag tag, Message sentence) {
    const StateId id = *truth.idOf(visit.state);
    return causeAt(truth.trace(), id, tag,
                   std::move(sentence)
                       .arg(nameOf(truth, visit.state))
                       .arg(movesText(*visit.moves))
                       .arg(movesText(truth.trace().layerOf(id))));
}

std::optional<Cause> firstImpossible(const Truth& truth, const std::vector<Visit>& visits) {
    for (const Visit& visit : visits) {
        const std::optional<StateId> id = truth.idOf(visit.state);
        if (!id) {
            return Cause{Cause::Tag::Impossible,
                         Message::tr("Your search visits %1, where a right search never comes.")
                             .arg(nameOf(truth, visit.state)),
                         whyUnreachable(truth, visit.state), visit.state};
        }
        if (visit.moves && *visit.moves < truth.trace().layerOf(*id))
            return wrongCount(
                truth, visit, Cause::Tag::Impossible,
                Message::tr("Your search visits %1 after %2, but the shortest way there takes %3."));
    }
    return std::nullopt;
}

/// The one nearest to the start, because it makes those beyond it late too.
std::optional<Cause> firstLate(const Truth& truth, const std::vector<Visit>& visits) {
    const Visit* nearest = nullptr;
    StateId nearestId = INT32_MAX;
    for (const Visit& visit : visits) {
        const StateId id = *truth.idOf(visit.state);
        if (id < nearestId && visit.moves > truth.trace().layerOf(id)) {
            nearest = &visit;
            nearestId = id;
        }
    }
    if (nearest == nullptr)
        return std::nullopt;
    Cause cause =
        wrongCount(truth, *nearest, Cause::Tag::Late,
                   Message::tr("Your search first visits %1 after %2, but it can be reached in %3."));
    cause.detail = Message::tr(
        "First see that your program makes each of these moves, with the same result. If it does, look at its order: a search that skips the states it has seen must come to each by the shortest way first, as breadth-first does.");
    return cause;
}

std::optional<Cause> firstMissed(const Truth& truth, const std::vector<Visit>& visits) {
    const Task& task = truth.solution().task;
    const Solution own =
        truth.solution().isOwnSearch() ? truth.solution() : searchAsFarAsAllowed(task, task.ownStrategy());
    if (!own.isSettled())
        throw Error(whyStopped(own));
    std::vector<State> listed{task.puzzle.start};
    for (const Visit& visit : visits)
        listed.push_back(visit.state);
    std::ranges::sort(listed);
    const std::optional<StateId> end = task.question->missedBy(own, listed);
    if (!end)
        return std::nullopt;

    const Trace& trace = *own.trace;
    StateId first = *end;
    for (StateId id = *end; id != 0; id = trace.parent(id)) {
        if (!std::ranges::binary_search(listed, trace.state(id)))
            first = id;
    }
    const State parent = trace.state(trace.parent(first));
    Message sentence =
        trace.parent(first) == 0
            ? Message::tr("Your search never visits %1, though %2 leads there from the start, %3.")
            : Message::tr("Your search never visits %1, though it visits %3, and %2 leads from there to %1.");
    return causeAt(trace, first, Cause::Tag::Missed,
                   std::move(sentence)
                       .arg(nameOfState(own, first))
                       .arg(moveName(moveBetween(task.puzzle, parent, trace.state(first))))
                       .arg(nameOf(truth, parent)));
}

} // namespace

std::optional<Cause> firstFault(const Truth& truth, const std::vector<Visit>& visits, Ending ending) {
    std::optional<Cause> cause = firstImpossible(truth, visits);
    if (cause || ending == Ending::CutShort)
        return cause;
    if (truth.solution().task.question->dependsOnMoves())
        cause = firstLate(truth, visits);
    return cause ? cause : firstMissed(truth, visits);
}

} // namespace decant
