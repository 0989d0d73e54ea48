#pragma once

#include "gui/model/best_gaps.h"
#include "gui/model/cells/projection.h"
#include "gui/model/findings.h"
#include "gui/model/mode.h"
#include "gui/model/steps.h"
#include "gui/model/tree/tree_rows.h"
#include "solver/questions/comparison.h"
#include "solver/questions/question.h"
#include "solver/search/path.h"

namespace decant {

/// Which picture is drawn of a scene.
enum class View { Grid, Tree };

struct Selection {
    std::shared_ptr<const Path> path{};
    Message repetition{}; ///< What that path does over and over, if anything.
    bool isUsers = false; ///< Otherwise it is the answer's, or none.
};

/// All that any view or picture shows: a trace, a cursor, a selection and a mode. What it shares never
/// changes, so a copy is cheap and may go to another thread.
struct Scene {
    /// For findings that can be drawn. Selects the target or else the answer, and puts the cursor where the
    /// answer is found. O(states), less what it can take from an earlier scene of the same searches, which no
    /// other call may be taking from at the time.
    static Scene of(const Findings& findings, Axes axes = {}, const std::stop_token& stop = {},
                    const Scene* earlier = nullptr);
    /// For a task's own search.
    static Scene of(const std::shared_ptr<const Solution>& solution, Axes axes = {}) {
        return of({solution, solution}, axes);
    }

    std::shared_ptr<const Solution> solution{}; ///< Of the search on show.
    std::shared_ptr<const Solution> truth{};    ///< Of the task's own search, which has the answer.
    std::shared_ptr<const Projection> projection{};
    std::shared_ptr<const TreeRows> tree{};

    std::shared_ptr<const BestGaps> bestGaps{};
    std::shared_ptr<const FrontierOrder> order{}; ///< Null for a queue.
    Selection selected{};
    /// To the selected state, as far as that may be shown. Null if there is none.
    std::shared_ptr<const Path> path{};
    Comparison comparison{};
    std::optional<std::int64_t> answerWater{}; ///< On the way to its answer; worked out only side by side.
    /// Side by side, the layers that either search has by its return, so that two trees line up.
    std::optional<int> sharedLayerCount{};
    /// The search beside this one, at the same cursor.
    std::shared_ptr<const Scene> rival{};
    StepSize stepSize = StepSize::ByLayer;
    std::int64_t step = 0;
    Moment moment{};
    Mode mode{};
    View view = View::Grid;
    bool hidesFuture = false;

    const Task& task() const { return solution->task; }
    const Puzzle& puzzle() const { return solution->task.puzzle; }
    const Trace& trace() const { return *solution->trace; }
    /// Whether a step can be a layer.
    bool goesByLayers() const { return trace().goesByLayers() && !rival && quiz() == nullptr; }
    Findings findings() const { return {truth, solution, rival ? rival->solution : nullptr}; }
    /// Side by side, each search ends at its return, and the steps are those of the one that goes on longer.
    Steps steps() const;
    Cell cellOf(StateId id) const { return projection->cellOf(trace().state(id)); }
    Visibility shows() const;
    /// Whether a state may be shown.
    bool knows(StateId id) const { return shows().future || moment.statusOf(id) != Status::Unseen; }
    /// The trace, as far as it may be shown.
    Trace knownTrace() const { return shows().future ? trace() : moment.soFar(); }
    /// Whether its program has returned by the cursor.
    bool hasReturned() const;
    Click click() const {
        return std::visit([](const auto& each) { return each.click; }, mode);
    }
    /// Null unless a game is on.
    const Playing* game() const { return std::get_if<Playing>(&mode); }
    bool isGameOver() const;
    /// Null unless a quiz is on.
    const Quizzing* quiz() const { return std::get_if<Quizzing>(&mode); }
    /// Null unless a program is being reviewed.
    const VisitMap* review() const;

    /// This scene, and its rival if that is on show.
    std::vector<const Scene*> sides() const;
    /// Whether the cursor waits for a search to go further.
    bool isAtEdge() const;

    std::optional<StateId> selection() const;
    /// What the path does over and over, if anything.
    Message repetition() const { return path == selected.path ? selected.repetition : Message(); }
    /// The last row of the path whose way has been made.
    int lastPathRowMade() const;
    /// The row of the path that the cursor has come to.
    int pathRow() const;
    /// What the jugs hold: the state being expanded, or else the path's state at the cursor's layer.
    State shownState() const;
    /// The water moved on the way to the current state, and by a move from there. For a search that weighs
    /// it.
    std::int64_t waterAfter(Move move) const;

    void moveTo(std::int64_t wanted);
    void moveTo(const Bookmark& bookmark) { moveTo(steps().find(bookmark)); }
    /// Where a step cannot be a layer, it is a state.
    void setStepSize(StepSize size);
    void setView(View wanted);
    void setHidesFuture(bool hides);
    /// Side by side, the other search selects the same state.
    void select(std::optional<StateId> id);
    void selectInRival(StateId id);
    void selectAnswer();
    /// From a scene of the same searches, when they had not come so far.
    void keepSelectionOf(const Scene& earlier);
};

} // namespace decant
