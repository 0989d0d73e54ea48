#include "gui/model/scene.h"

namespace decant {

Scene Scene::of(std::shared_ptr<const Solution> solution, Axes axes, const std::stop_token& stop,
                const Scene* earlier) {
    assert(solution->trace);
    Scene scene{.solution = std::move(solution)};
    scene.projection =
        Projection::of(scene.trace(), axes, stop, earlier != nullptr ? earlier->projection.get() : nullptr);
    scene.tree = TreeRows::of(scene.trace(), stop);
    scene.path = earlier != nullptr ? earlier->path : nullptr;
    if (!stop.stop_requested())
        scene.select(scene.solution->targetState ? scene.solution->targetState : scene.solution->answerState);
    scene.moveTo(Bookmark::ofAnswer());
    return scene;
}

std::optional<StateId> Scene::selection() const {
    return path ? std::optional(path->end()) : std::nullopt;
}

bool Scene::isGameOver() const {
    const auto& playing = std::get<Playing>(mode);
    return playing.hasStopped || puzzle().moveLimit == playing.moveCount() ||
           task().question->hasWon(*solution, playing.trail);
}

int Scene::pathRow() const {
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
    moment = all.at(step);
}

void Scene::setStepSize(StepSize size) {
    const Bookmark place = steps().bookmarkOf(step);
    stepSize = size;
    moveTo(place);
}

void Scene::select(std::optional<StateId> id) {
    if (id != selection())
        path = id ? std::make_shared<Path>(trace(), *id) : nullptr;
}

} // namespace decant
