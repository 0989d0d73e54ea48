#include "solver/questions/strategies.h"

#include "solver/questions/question.h"
#include "solver/text/numbers.h"

namespace decant {

std::string_view keyOf(Strategy strategy) {
    switch (strategy) {
    case Strategy::BreadthFirst: return "bfs";
    case Strategy::DepthFirst: return "dfs";
    case Strategy::Dijkstra: return "dijkstra";
    case Strategy::AStar: break;
    }
    return "astar";
}

Strategy strategyNamed(std::string_view key) {
    for (const Strategy strategy : allStrategies) {
        if (keyOf(strategy) == lowerCase(key))
            return strategy;
    }
    throw Error(Message::tr("There is no search called \"%1\". Choose from bfs, dfs, dijkstra, astar.")
                    .arg(excerpt(key)));
}

Message titleOf(Strategy strategy) {
    switch (strategy) {
    case Strategy::BreadthFirst: return Message::tr("Breadth-first");
    case Strategy::DepthFirst: return Message::tr("Depth-first");
    case Strategy::Dijkstra: return Message::tr("Dijkstra");
    case Strategy::AStar: break;
    }
    return Message::verbatim("A*");
}

Message frontierOf(Strategy strategy) {
    if (weighsWater(strategy))
        return Message::tr("the heap");
    return strategy == Strategy::DepthFirst ? Message::tr("the stack") : Message::tr("the queue");
}

Message whyUnfit(Strategy strategy, const Task& task) {
    if (weighsWater(strategy) && task.puzzle.moveLimit) {
        return Message::
            tr("%1 needs a puzzle with no move limit: the way that moves the least water may take too many moves.")
                .arg(titleOf(strategy));
    }
    if (strategy == Strategy::AStar && !task.question->returnsEarly())
        return Message::tr("A* needs a goal to stop at, and this problem asks about every state.");
    return {};
}

void requireFit(Strategy strategy, const Task& task) {
    if (Message reason = whyUnfit(strategy, task); !reason.empty())
        throw Error(std::move(reason));
}

} // namespace decant
