#include "gui/model/session.h"

namespace decant {

Session::Session() : game_(playback_), search_(playback_) {
    connect(&exporter_, &Exporter::noticed, this, &Session::noticed);
    connect(&search_, &LiveSearch::noticed, this, &Session::noticed);
    connect(&search_, &LiveSearch::changed, this, &Session::changed);
    connect(&search_, &LiveSearch::progressed, this, &Session::progressed);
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
    Task task = solution()->task;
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
    game_.stop();
    error_.reset();
    std::optional<Task> task;
    try {
        task = inputs_.shown().task();
    } catch (const Error& error) {
        error_ = error;
    }
    search_.start(task, arrival);
}

void Session::announce() {
    Q_EMIT playback_.sceneReplaced();
    Q_EMIT playback_.changed();
    Q_EMIT changed();
}

} // namespace decant
