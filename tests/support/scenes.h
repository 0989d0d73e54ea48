#pragma once

#include "gui/model/scene.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"

namespace decant::testing {

/// With each search run to its end.
inline Scene wholeScene(const Task& task, const Searches& searches) {
    const auto solved = [&](Strategy strategy) {
        return std::make_shared<Solution>(solve(task, Need::Everything, strategy));
    };
    return Scene::of({solved(task.ownStrategy()), solved(searches.shown),
                      searches.rival ? solved(*searches.rival) : nullptr});
}

inline std::vector<Strategy> searchesThatFit(const Task& task) {
    std::vector<Strategy> fitting;
    for (const Strategy strategy : allStrategies) {
        if (whyUnfit(strategy, task).empty())
            fitting.push_back(strategy);
    }
    return fitting;
}

} // namespace decant::testing
