#include "gui/model/session.h"

#include "gui/model/translate.h"
#include "solver/questions/explanation.h"
#include "solver/questions/solver.h"

namespace decant {
namespace {

/// What is known of a task with no search at all.
std::shared_ptr<const Solution> unsearched(const Task& task, Outcome outcome) {
    return std::make_shared<Solution>(
        Solution{.task = task, .outcome = outcome, .answer = task.question->answerByArithmetic(task)});
}

} // namespace

Session::Session() : game_(playback_) {
    connect(&exporter_, &Exporter::noticed, this, &Session::noticed);
    connect(&search_, &Job::progressed, this, &Session::progressed);
    connect(&search_, &Job::failed, this, [this] { endWithoutTrace(Outcome::OutOfMemory); });
    connect(&projecting_, &Job::failed, this, [this](const QString& message) {
        axes_ = playback_.scene()->projection->axes();
        Q_EMIT changed();
        Q_EMIT noticed(message);
    });
}

void Session::showProblem(const Problem& problem, const Arrival& arrival) {
    inputs_.show(problem);
    restart(arrival);
}

void Session::editLine(const QString& line) {
    inputs_.typeLine(line);
    restart();
}

void Session::editField(int field, const QString& text) {
    inputs_.typeField(field, text);
    restart();
}

void Session::open(const Task& task, const Arrival& arrival) {
    inputs_.replace(Draft(task));
    restart(arrival);
}

void Session::makeGoal(const State& state) {
    Task task = solution_->task;
    if (!task.question->goalFor(state))
        task = {.problem = &customPuzzle(), .puzzle = task.puzzle};
    task.goal = *task.question->goalFor(state);
    open(task);
}

void Session::undo() {
    if (game_.isOn()) {
        game_.undo();
    } else if (canUndo()) {
        inputs_.undo();
        restart();
    }
}

void Session::redo() {
    if (!canRedo())
        return;
    inputs_.redo();
    restart();
}

void Session::restart(const Arrival& arrival) {
    Q_EMIT edited();
    search_.cancel();
    projecting_.cancel();
    game_.stop();
    error_.reset();
    solution_.reset();
    try {
        solution_ = unsearched(inputs_.shown().task(), Outcome::NotSearched);
    } catch (const Error& error) {
        error_ = error;
    }
    std::optional<Scene> old = playback_.replaceScene(std::nullopt);
    if (solution_)
        startSearch(solution_->task, arrival, std::move(old));
    Q_EMIT changed();
}

void Session::startSearch(const Task& task, const Arrival& arrival, std::optional<Scene> old) {
    if (Projection::isFlat(task.puzzle) || std::max(axes_.x, axes_.y) >= task.puzzle.jugCount)
        axes_ = {};
    search_.start([this, task, arrival, axes = axes_, size = playback_.stepSize(), old = std::move(old)](
                      const std::stop_token& stop, const Job::Report& report) mutable -> Job::Finish {
        old.reset();
        Solver solver(task, arrival.selection);
        solver.searchFor(Need::Everything, stop, [&](const Trace& soFar) {
            report({static_cast<double>(soFar.size()) / soFar.room(), soFar.size(), soFar.layerCount()});
        });
        const auto solution = std::make_shared<Solution>(std::move(solver).solution());
        if (solution->hasFailed())
            return [this, outcome = solution->outcome] { endWithoutTrace(outcome); };

        Scene scene = Scene::of(solution, axes, stop);
        scene.setStepSize(size);
        scene.moveTo(arrival.place);
        Message notice;
        if (arrival.selection) {
            const std::optional<StateId> wanted = solution->targetState;
            scene.select(wanted ? wanted : solution->answerState);
            notice = wanted ? Message() : whyNoPath(*solution);
        }
        if (stop.stop_requested())
            return [] {};
        return [this, scene, notice, plays = arrival.plays] {
            solution_ = scene.solution;
            playback_.replaceScene(scene);
            playback_.setPlaying(plays);
            Q_EMIT changed();
            if (!notice.empty())
                Q_EMIT noticed(say(notice));
        };
    });
    search_.waitBriefly();
}

void Session::endWithoutTrace(Outcome outcome) {
    solution_ = unsearched(solution_->task, outcome);
    Q_EMIT changed();
}

void Session::cancelSearch() {
    if (!isSearching())
        return;
    search_.cancel();
    endWithoutTrace(Outcome::Cancelled);
}

void Session::announce() {
    Q_EMIT playback_.sceneReplaced();
    Q_EMIT playback_.changed();
    Q_EMIT changed();
}

void Session::setAxes(Axes axes) {
    if (playback_.scene() == nullptr)
        return;
    axes_ = axes;
    projecting_.start([this, axes, solution = solution_](const std::stop_token& stop, const Job::Report&) {
        return [this, projection = Projection::of(*solution->trace, axes, stop)] {
            playback_.setProjection(projection);
        };
    });
    Q_EMIT changed();
    projecting_.waitBriefly();
    if (projecting_.isRunning())
        Q_EMIT noticed(Tr::tr("Laying out the grid on the new axes…"));
}

} // namespace decant
