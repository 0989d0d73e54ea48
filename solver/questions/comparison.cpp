#include "solver/questions/comparison.h"

#include "solver/questions/explanation.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"
#include "solver/search/path.h"

#include <map>

namespace decant {
namespace {

/// Depth-first could have followed the true path, had it not come to one of its states too late.
Message whatBlocked(const Solution& truth, const Solution& found) {
    const Path path(*truth.trace, *truth.answerState);
    const std::vector<Step> steps = path.steps(0, path.moveCount());
    std::map<State, int> foundLayers;
    for (const Step& step : steps)
        foundLayers[step.state] = 0;
    for (StateId id = 0; id < found.trace->size(); ++id) {
        if (const auto onPath = foundLayers.find(found.trace->state(id)); onPath != foundLayers.end())
            onPath->second = found.trace->layerOf(id);
    }
    const auto blocker = std::ranges::find_if(steps, [&](const Step& step) {
        return foundLayers[step.state] - step.number > *truth.task.puzzle.moveLimit - path.moveCount();
    });
    assert(blocker != steps.end());
    return Message::
        tr("%1 blocked the way to %2. The search came to %1 after %4, where %3 would do, and never returns to a state.")
            .arg(stateText(blocker->state, truth.task.puzzle.jugCount))
            .arg(nameOfState(truth, *truth.answerState))
            .arg(movesText(blocker->number))
            .arg(movesText(foundLayers[blocker->state]));
}

} // namespace

Message compareWater(const Solution& truth, const Solution& found) {
    const std::int64_t water = Path(*found.trace, *found.answerState).water();
    Message sentence = water == truth.answer
                           ? Message::tr("%1 also finds a way that moves %2 of water.")
                           : Message::tr("%1 finds a way that moves %2 of water; %3 is enough.");
    return std::move(sentence).arg(titleOf(found.strategy)).arg(water).arg(*truth.answer);
}

Comparison compareWithTruth(const Solution& truth, const Solution& found) {
    if (found.isOwnSearch() || !found.isSettled() || !truth.answer ||
        !(truth.isSettled() || isOutOfReach(truth)))
        return {};
    const Question& question = *truth.task.question;
    const Message words = question.compare(truth, found);
    if (found.answer == truth.answer || !truth.task.puzzle.moveLimit ||
        (question.returnsEarly() && found.answer != unreachable))
        return {words};
    return {truth.answerState ? joined(words, whatBlocked(truth, found)) : words, true};
}

} // namespace decant
