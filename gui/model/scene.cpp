#include "gui/model/scene.h"

#include "solver/questions/cycles.h"

namespace decant {

namespace {

void selectAlone(Scene& scene, std::optional<StateId> id) {
    if (id == scene.selection())
        return;
    scene.path = id ? std::make_shared<Path>(scene.trace(), *id) : nullptr;
    scene.repetition = id ? describeRepetition(scene.puzzle(), *scene.path) : Message();
}

/// The state that goes with one of another search's.
std::optional<StateId> counterpartIn(const Scene& scene, const Scene& other, std::optional<StateId> id) {
    return id && id != other.solution->answerState ? scene.trace().find(other.trace().state(*id))
                                                   : scene.solution->answerState;
}

void keepPath(Scene& scene, const Scene& earlier) {
    const std::optional<StateId> id = earlier.selection();
    const bool mayHaveNewWay = id && earlier.trace().turnOf(*id) == Trace::noTurn;
    scene.path = mayHaveNewWay ? nullptr : earlier.path;
    scene.repetition = earlier.repetition;
    selectAlone(scene, id);
}

void changeRival(Scene& scene, const std::function<void(Scene&)>& change) {
    if (!scene.rival)
        return;
    Scene changed = *scene.rival;
    change(changed);
    scene.rival = std::make_shared<Scene>(std::move(changed));
}

Scene sceneOfOne(const std::shared_ptr<const Solution>& solution, const Findings& findings, Axes axes,
                 const std::stop_token& stop, const Scene* earlier) {
    Scene scene = earlier != nullptr ? *earlier : Scene();
    scene.solution = solution;
    scene.truth = findings.truth;
    const Trace& trace = scene.trace();
    scene.projection = Projection::of(trace, axes, stop, scene.projection.get());
    if (earlier == nullptr || earlier->trace().takenCount() != trace.takenCount()) {
        scene.tree = TreeRows::of(trace, stop);
        scene.bestGaps = BestGaps::of(*solution, stop, scene.bestGaps.get());
        if (!trace.goesByLayers() && !stop.stop_requested())
            scene.order = std::make_shared<FrontierOrder>(trace);
    }
    if (stop.stop_requested())
        return scene;
    selectAlone(scene, solution->targetState ? solution->targetState : solution->answerState);
    if (scene.comparison.words.empty())
        scene.comparison = compareWithTruth(*findings.truth, *solution);
    if (findings.rival && solution->answerState && !scene.answerWater)
        scene.answerWater = Path(trace, *solution->answerState).water();
    return scene;
}

void moveAlone(Scene& scene, const Steps& steps, std::int64_t step) {
    scene.moment = steps.at(step);
    scene.moment.listFrontier(scene.order.get());
}

/// Side by side: to the step of the search that leads, or as near as this one comes.
void follow(Scene& scene, const Steps& leading, std::int64_t step) {
    const Steps own(*scene.solution, scene.stepSize, Steps::Ending::Return);
    const Bookmark place = leading.bookmarkOf(step);
    if (&leading.solution() == scene.solution.get())
        moveAlone(scene, own, step);
    else if (step == leading.last() && leading.solution().isSettled())
        moveAlone(scene, own, own.last());
    else
        moveAlone(scene, own, own.find(place.isAnswer ? Bookmark{scene.stepSize, step} : place));
}

} // namespace

Scene Scene::of(const Findings& findings, Axes axes, const std::stop_token& stop, const Scene* earlier) {
    assert(findings.canBeDrawn());
    Scene scene = sceneOfOne(findings.shown, findings, axes, stop, earlier);
    if (findings.rival)
        scene.rival =
            std::make_shared<Scene>(sceneOfOne(findings.rival, findings, axes, stop, scene.rival.get()));
    if (stop.stop_requested())
        return scene;
    scene.stepSize = scene.goesByLayers() ? StepSize::ByLayer : StepSize::ByState;
    scene.moveTo(Bookmark::ofAnswer());
    return scene;
}

Steps Scene::steps() const {
    if (!rival)
        return {*solution, stepSize};
    const Steps own(*solution, stepSize, Steps::Ending::Return);
    const Steps other(*rival->solution, stepSize, Steps::Ending::Return);
    return other.last() > own.last() ? other : own;
}

std::vector<const Scene*> Scene::sides() const {
    return rival && shows().search ? std::vector{this, rival.get()} : std::vector{this};
}

bool Scene::isAtEdge() const {
    return moment.kind == Moment::Kind::Edge || (rival && rival->isAtEdge());
}

std::optional<StateId> Scene::selection() const {
    return path ? std::optional(path->end()) : std::nullopt;
}

bool Scene::isGameOver() const {
    const auto& playing = std::get<Playing>(mode);
    return playing.hasStopped || puzzle().moveLimit == playing.moveCount() ||
           task().question->hasWon(*truth, playing.trail);
}

int Scene::lastPathRowMade() const {
    return path->lastRowWhere([this](StateId id) { return trace().wayTo(id) < moment.wayCount(); });
}

int Scene::pathRow() const {
    if (path && !trace().goesByLayers())
        return path->lastRowWhere(
            [this](StateId id) { return id == 0 || moment.statusOf(id) == Status::Taken; });
    return std::min(moment.current ? trace().layerOf(*moment.current) : moment.layer,
                    path ? path->moveCount() : 0);
}

State Scene::shownState() const {
    if (game() != nullptr)
        return game()->trail.back();
    if (moment.current)
        return trace().state(*moment.current);
    return path ? path->steps(pathRow(), pathRow()).front().state : puzzle().start;
}

void Scene::moveTo(std::int64_t wanted) {
    const Steps all = steps();
    step = std::clamp<std::int64_t>(wanted, 0, all.last());
    if (!rival) {
        moveAlone(*this, all, step);
        return;
    }
    follow(*this, all, step);
    changeRival(*this, [&](Scene& other) {
        other.stepSize = stepSize;
        other.step = step;
        follow(other, all, step);
    });
}

void Scene::setStepSize(StepSize size) {
    const Bookmark place = steps().bookmarkOf(step);
    stepSize = goesByLayers() ? size : std::max(size, StepSize::ByState);
    moveTo(place);
}

void Scene::setView(View wanted) {
    view = wanted;
    changeRival(*this, [&](Scene& other) { other.view = wanted; });
}

void Scene::select(std::optional<StateId> id) {
    selectAlone(*this, id);
    changeRival(*this, [&](Scene& other) { selectAlone(other, counterpartIn(other, *this, id)); });
}

void Scene::selectInRival(StateId id) {
    selectAlone(*this, counterpartIn(*this, *rival, id));
    changeRival(*this, [&](Scene& other) { selectAlone(other, id); });
}

void Scene::keepSelectionOf(const Scene& earlier) {
    keepPath(*this, earlier);
    changeRival(*this, [&](Scene& other) { keepPath(other, *earlier.rival); });
}

} // namespace decant
