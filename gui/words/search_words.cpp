#include "gui/words/search_words.h"

#include "gui/model/translate.h"
#include "solver/puzzle/box.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

QString choose(Strategy strategy, const QString& forQueue, const QString& forStack, const QString& forHeap) {
    if (weighsWater(strategy))
        return forHeap;
    return strategy == Strategy::DepthFirst ? forStack : forQueue;
}

} // namespace

QString frontierHeading(Strategy strategy) {
    return choose(strategy, Tr::tr("Queue"), Tr::tr("Stack"), Tr::tr("Heap"));
}

QString frontierOrderNote(Strategy strategy) {
    return choose(strategy, Tr::tr("front first"), Tr::tr("top first"),
                  strategy == Strategy::AStar ? Tr::tr("least water + estimate first")
                                              : Tr::tr("least water first"));
}

QString emptyFrontierText(Strategy strategy) {
    return choose(strategy, Tr::tr("The queue is empty"), Tr::tr("The stack is empty"),
                  Tr::tr("The heap is empty"));
}

QString waitingName(Strategy strategy) {
    return choose(strategy, Tr::tr("in the queue"), Tr::tr("on the stack"), Tr::tr("in the heap"));
}

QString pathName(Strategy strategy) {
    return choose(strategy, Tr::tr("shortest path"), Tr::tr("depth-first path"), Tr::tr("least-water path"));
}

QString resultName(Attempt::Result result, Strategy strategy) {
    switch (result) {
    case Attempt::Result::New: return Tr::tr("new");
    case Attempt::Result::Better: return weighsWater(strategy) ? Tr::tr("cheaper way") : Tr::tr("to the top");
    case Attempt::Result::AlreadySeen:
        return choose(strategy, Tr::tr("already seen"), Tr::tr("already taken"), Tr::tr("no cheaper"));
    case Attempt::Result::NoChange: break;
    }
    return Tr::tr("no change");
}

QString searchHeading(Strategy strategy) {
    return choose(strategy, Tr::tr("%1: a queue"), Tr::tr("%1: a stack"), Tr::tr("%1: a heap"))
        .arg(say(titleOf(strategy)));
}

QString searchLesson(Strategy strategy) {
    if (strategy == Strategy::AStar)
        return Tr::tr("A* adds to the water so far an estimate of what is left, and so heads for the goal.");
    return choose(
        strategy, Tr::tr("Breadth-first finishes each layer before the next, so it finds the fewest moves."),
        Tr::tr("Depth-first follows one way to its end before it tries another."),
        Tr::tr("Dijkstra takes the state with the least water so far, so it finds the least water."));
}

QString stateName(const Scene& scene, StateId id) {
    return stateName(scene.trace().state(id), scene.puzzle());
}

QString priceText(const Trace& trace, WayId way) {
    const QString water = numberText(trace.waterOf(way));
    return trace.strategy() == Strategy::AStar
               ? water + " + " + numberText(trace.priorityOf(way) - trace.waterOf(way))
               : water;
}

QString priceInWords(const Trace& trace, WayId way) {
    const QString water = numberText(trace.waterOf(way));
    if (trace.strategy() != Strategy::AStar)
        return Tr::tr("water %1").arg(water);
    return Tr::tr("water %1 + estimate %2")
        .arg(water, numberText(trace.priorityOf(way) - trace.waterOf(way)));
}

QString labelOfWay(const Trace& trace, WayId way) {
    QString name = stateName(trace.state(trace.way(way).state), trace.puzzle());
    return weighsWater(trace.strategy()) ? name + " · " + priceText(trace, way) : name;
}

QString waitingLabel(const Scene& scene, StateId id) {
    return labelOfWay(scene.trace(), scene.moment.wayTo(id));
}

QString widestWaitingLabel(const Scene& scene) {
    QString name = stateName(boxOf(scene.puzzle()).high, scene.puzzle());
    if (!weighsWater(scene.trace().strategy()))
        return name;
    const Trace& trace = scene.trace();
    const WaitingList& frontier = scene.moment.frontier();
    WayId widest = 0;
    std::size_t mostDigits = 0;
    for (StateId n = 0; n < frontier.listedCount(); ++n) {
        const WayId way = scene.moment.wayTo(frontier[n]);
        const std::size_t digits = std::to_string(trace.waterOf(way)).size() +
                                   std::to_string(trace.priorityOf(way) - trace.waterOf(way)).size();
        if (digits > mostDigits) {
            mostDigits = digits;
            widest = way;
        }
    }
    return name + " · " + priceText(trace, widest);
}

QString answerStateName(const Solution& solution) {
    const Question& question = *solution.task.question;
    return solution.isOwnSearch() || !question.returnsEarly() ? say(question.nameOfAnswerState(solution))
                                                              : Tr::tr("goal that this search finds");
}

} // namespace decant
