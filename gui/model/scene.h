#pragma once

#include "gui/model/cells/projection.h"
#include "gui/model/mode.h"
#include "gui/model/steps.h"
#include "gui/model/tree/tree_rows.h"
#include "solver/questions/question.h"
#include "solver/search/path.h"

namespace decant {

/// Which picture is drawn of a scene.
enum class View { Grid, Tree };

/// All that any view or picture shows: a trace, a cursor, a selection and a mode. What it shares never
/// changes, so a copy is cheap and may go to another thread.
struct Scene {
    /// For a solution that has a trace. Selects the target or else the answer, and puts the cursor where the
    /// answer is found. O(states), less what it can take from an earlier scene of the same search, which no
    /// other call may be taking from at the time.
    static Scene of(std::shared_ptr<const Solution> solution, Axes axes = {},
                    const std::stop_token& stop = {}, const Scene* earlier = nullptr);

    std::shared_ptr<const Solution> solution{};
    std::shared_ptr<const Projection> projection{};
    std::shared_ptr<const TreeRows> tree{};
    std::shared_ptr<const Path> path{}; ///< To the selected state, if there is one.
    StepSize stepSize = StepSize::ByLayer;
    std::int64_t step = 0;
    Moment moment{};
    Mode mode{};
    View view = View::Grid;

    const Task& task() const { return solution->task; }
    const Puzzle& puzzle() const { return solution->task.puzzle; }
    const Trace& trace() const { return *solution->trace; }
    Steps steps() const { return {*solution, stepSize}; }
    Cell cellOf(StateId id) const { return projection->cellOf(trace().state(id)); }
    Visibility shows() const {
        return std::visit([](const auto& each) { return each.shows; }, mode);
    }
    Click click() const {
        return std::visit([](const auto& each) { return each.click; }, mode);
    }
    /// Null unless a game is on.
    const Playing* game() const { return std::get_if<Playing>(&mode); }
    bool isGameOver() const;

    std::optional<StateId> selection() const;
    /// The row of the path that the cursor has come to.
    int pathRow() const;
    /// What the jugs hold: the state being expanded, or else the path's state at the cursor's layer.
    State shownState() const;

    void moveTo(std::int64_t wanted);
    void moveTo(const Bookmark& bookmark) { moveTo(steps().find(bookmark)); }
    void setStepSize(StepSize size);
    void select(std::optional<StateId> id);
};

} // namespace decant
