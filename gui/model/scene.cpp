#include "gui/model/scene.h"

#include "gui/model/check/visit_map.h"
#include "solver/questions/cycles.h"

namespace decant {

namespace {

/// With the future hidden, the answer's path comes with the return, and a waiting state has its present way.
void showPath(Scene& scene) {
    const std::shared_ptr<const Path>& whole = scene.selected.path;
    scene.path = whole;
    if (!whole || scene.shows().future)
        return;
    const StateId end = whole->end();
    if (!scene.knows(end) || !(scene.selected.isUsers || scene.hasReturned()))
        scene.path = nullptr;
    else if (scene.moment.wayTo(end) != scene.trace().wayTo(end))
        scene.path = std::make_shared<Path>(scene.moment.soFar(), end);
}

void selectAlone(Scene& scene, std::optional<StateId> id, bool isUsers) {
    Selection& selected = scene.selected;
    if (!id) {
        selected = {};
    } else if (!selected.path || selected.path->end() != id) {
        selected.path = std::make_shared<Path>(scene.trace(), *id);
        selected.repetition = describeRepetition(scene.puzzle(), *selected.path);
    }
    selected.isUsers = id && isUsers;
}

void keepSelection(Scene& scene, const Scene& earlier) {
    if (!earlier.selected.isUsers)
        return;
    const StateId id = earlier.selected.path->end();
    const bool mayHaveNewWay = earlier.trace().turnOf(id) == Trace::noTurn;
    scene.selected = mayHaveNewWay ? Selection() : earlier.selected;
    selectAlone(scene, id, true);
}

Steps stepsOf(const Scene& side, bool isBeside) {
    // Two searches compare only at their ends, and the best that a search finds is no answer if it misses.
    const bool foresees = side.shows().future && !isBeside && !side.comparison.isMiss;
    return {*side.solution, side.stepSize, {.endsAtReturn = isBeside, .foresees = foresees}};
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
    selectAlone(scene, solution->targetState ? solution->targetState : solution->answerState,
                solution->targetState.has_value());
    if (scene.comparison.words.empty())
        scene.comparison = compareWithTruth(*findings.truth, *solution);
    if (findings.rival && solution->answerState && !scene.answerWater)
        scene.answerWater = Path(trace, *solution->answerState).water();
    return scene;
}

void show(Scene& scene, Moment moment) {
    scene.moment = std::move(moment);
    scene.moment.listFrontier(scene.order.get());
    showPath(scene);
}

void moveToQuestion(Scene& scene) {
    const Quizzing& quiz = *scene.quiz();
    const Steps steps = scene.steps();
    scene.step = steps.after(quiz.turn);
    // After the last question there may be one step left: the return, or the frontier running dry.
    if (quiz.hasMetGoal || quiz.turn == scene.trace().size())
        ++scene.step;
    show(scene,
         quiz.stage == Quizzing::Stage::Adding ? steps.justAfterTaking(quiz.turn) : steps.at(scene.step));
}

void moveToFault(Scene& scene) {
    const std::optional<StateId> fault = scene.review()->faultId();
    selectAlone(scene, fault < scene.trace().size() ? fault : std::nullopt, true);
    scene.step = scene.steps().last();
    show(scene, scene.steps().at(scene.step));
}

/// Side by side: to the step of the search that leads, or as near as this one comes.
void follow(Scene& scene, const Steps& leading, std::int64_t step) {
    const Steps own = stepsOf(scene, true);
    const Bookmark place = leading.bookmarkOf(step);
    if (&leading.solution() == scene.solution.get())
        show(scene, own.at(step));
    else if (step == leading.last() && leading.solution().isSettled())
        show(scene, own.at(own.last()));
    else
        show(scene, own.at(own.find(place.isAnswer ? Bookmark{scene.stepSize, step} : place)));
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
    scene.step = 0;
    scene.setStepSize(StepSize::ByLayer);
    scene.moveTo(Bookmark::ofAnswer());
    if (scene.rival) {
        scene.sharedLayerCount =
            std::max(scene.tree->countAt(scene.moment), scene.rival->tree->countAt(scene.rival->moment));
        changeRival(scene, [&](Scene& other) { other.sharedLayerCount = scene.sharedLayerCount; });
    }
    return scene;
}

Steps Scene::steps() const {
    const bool rivalLeads = rival && stepsOf(*rival, true).last() > stepsOf(*this, true).last();
    return stepsOf(rivalLeads ? *rival : *this, rival != nullptr);
}

Visibility Scene::shows() const {
    Visibility allowed = std::visit([](const auto& each) { return each.shows; }, mode);
    allowed.future = allowed.future && !hidesFuture;
    allowed.answer = allowed.answer && (allowed.future || hasReturned());
    return allowed;
}

bool Scene::hasReturned() const {
    return moment.kind == Moment::Kind::End || moment.isPastReturn ||
           (moment.kind == Moment::Kind::Answer && task().question->returnsEarly());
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

const VisitMap* Scene::review() const {
    const auto* reviewing = std::get_if<Reviewing>(&mode);
    return reviewing != nullptr ? reviewing->visits.get() : nullptr;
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
    if (review() != nullptr)
        return review()->fault() && projection->holds(review()->fault()->state) ? review()->fault()->state
                                                                                : puzzle().start;
    if (moment.current)
        return trace().state(*moment.current);
    return path ? path->steps(pathRow(), pathRow()).front().state : puzzle().start;
}

std::int64_t Scene::waterAfter(Move move) const {
    const StateId current = *moment.current;
    return trace().waterOf(trace().wayTo(current)) +
           amountMoved(puzzle().capacity, trace().state(current), move);
}

void Scene::moveTo(std::int64_t wanted) {
    if (quiz() != nullptr) {
        moveToQuestion(*this);
        return;
    }
    if (review() != nullptr) {
        moveToFault(*this);
        return;
    }
    const Steps all = steps();
    step = std::clamp<std::int64_t>(wanted, 0, all.last());
    if (!rival) {
        show(*this, all.at(step));
        return;
    }
    follow(*this, all, step);
    changeRival(*this, [&](Scene& other) {
        other.step = step;
        follow(other, all, step);
    });
}

void Scene::setStepSize(StepSize size) {
    const Bookmark place = steps().bookmarkOf(step);
    stepSize = goesByLayers() ? size : std::max(size, StepSize::ByState);
    if (quiz() != nullptr)
        stepSize = StepSize::ByState;
    changeRival(*this, [&](Scene& other) { other.stepSize = stepSize; });
    moveTo(place);
}

void Scene::setView(View wanted) {
    view = wanted;
    changeRival(*this, [&](Scene& other) { other.view = wanted; });
}

void Scene::setHidesFuture(bool hides) {
    Bookmark place = steps().bookmarkOf(step);
    if (place.isAnswer && !task().question->returnsEarly()) // that step is about to go
        place = {stepSize, step - 1};
    hidesFuture = hides;
    changeRival(*this, [&](Scene& other) { other.hidesFuture = hides; });
    moveTo(place);
}

void Scene::select(std::optional<StateId> id) {
    selectAlone(*this, id, true);
    changeRival(*this, [&](Scene& other) {
        selectAlone(other, id ? other.trace().find(trace().state(*id)) : id, true);
    });
    moveTo(step);
}

void Scene::selectInRival(StateId id) {
    selectAlone(*this, trace().find(rival->trace().state(id)), true);
    changeRival(*this, [&](Scene& other) { selectAlone(other, id, true); });
    moveTo(step);
}

void Scene::selectAnswer() {
    selectAlone(*this, solution->answerState, false);
    changeRival(*this, [&](Scene& other) { selectAlone(other, other.solution->answerState, false); });
    moveTo(step);
}

void Scene::keepSelectionOf(const Scene& earlier) {
    keepSelection(*this, earlier);
    changeRival(*this, [&](Scene& other) { keepSelection(other, *earlier.rival); });
}

} // namespace decant
