#pragma once

#include "gui/model/scene.h"
#include "solver/questions/solver.h"
#include "tests/support/small_tasks.h"

namespace decant::testing {

/// With each search run to its end.
inline Scene wholeScene(const Task& task, const Searches& searches) {
    const auto solved = [&](Strategy strategy) {
        return std::make_shared<Solution>(solve(task, Need::Everything, strategy));
    };
    return Scene::of({solved(task.ownStrategy()), solved(searches.shown),
                      searches.rival ? solved(*searches.rival) : nullptr});
}

} // namespace decant::testing
