#include "gui/model/playback.h"

#include <cmath>

namespace decant {

Playback::Playback() {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

std::optional<Scene> Playback::replaceScene(std::optional<Scene> scene) {
    timer_.stop();
    scene_.swap(scene);
    if (scene_)
        scene_->setStepSize(stepSize_);
    Q_EMIT sceneReplaced();
    Q_EMIT changed();
    return scene;
}

void Playback::setProjection(std::shared_ptr<const Projection> projection) {
    scene_->projection = std::move(projection);
    Q_EMIT sceneReplaced();
    Q_EMIT changed();
}

void Playback::setMode(Mode mode) {
    timer_.stop();
    scene_->mode.swap(mode);
    if (mode.index() != scene_->mode.index())
        Q_EMIT sceneReplaced();
    Q_EMIT changed();
}

void Playback::setStepSize(StepSize size) {
    stepSize_ = size;
    if (scene_)
        scene_->setStepSize(size);
    Q_EMIT changed();
}

void Playback::goTo(std::int64_t step) {
    if (visibleSearch() == nullptr)
        return;
    timer_.stop();
    scene_->moveTo(step);
    Q_EMIT changed();
}

void Playback::stepBy(int count) {
    if (scene_)
        goTo(scene_->step + count);
}

void Playback::goToAnswer() {
    if (scene_)
        goTo(scene_->steps().answer());
}

void Playback::goToPathRow(int row) {
    if (!scene_ || !scene_->path)
        return;
    row = std::clamp(row, 0, scene_->path->moveCount());
    goTo(scene_->steps().taking(scene_->path->ids(row, row).front()));
}

void Playback::walkPath(int rows) {
    if (scene_)
        goToPathRow(scene_->pathRow() + rows);
}

void Playback::select(std::optional<StateId> id) {
    if (visibleSearch() == nullptr)
        return;
    scene_->select(id);
    Q_EMIT changed();
}

void Playback::selectAnswer() {
    if (scene_)
        select(scene_->solution->answerState);
}

void Playback::setPlaying(bool playing) {
    if (playing && visibleSearch() != nullptr) {
        if (scene_->moment.kind == Moment::Kind::End || scene_->moment.kind == Moment::Kind::Answer)
            scene_->moveTo(0);
        stepsDue_ = 0;
        sinceTick_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    Q_EMIT changed();
}

void Playback::setSpeed(int speed) {
    speed_ = std::clamp(speed, slowest, fastest);
    Q_EMIT changed();
}

void Playback::advance() {
    constexpr double leisurelyStepsPerSecond = 1.4;
    constexpr double longestSeconds = 20;
    const bool stopsAtAnswer = scene_->task().question->returnsEarly() && !scene_->moment.isPastReturn;
    const std::int64_t stop = stopsAtAnswer ? scene_->steps().answer() : scene_->steps().last();
    const double atNormalSpeed =
        std::max(leisurelyStepsPerSecond, static_cast<double>(stop) / longestSeconds);
    // Below normal speed the pace falls until single steps can be read, however long the search is.
    const double slowed =
        std::pow(atNormalSpeed / leisurelyStepsPerSecond, std::min(speed_, 0) / double{-slowest});
    stepsDue_ +=
        atNormalSpeed * slowed * std::exp2(speed_ / 2.0) * static_cast<double>(sinceTick_.restart()) / 1000;
    const double whole = std::floor(stepsDue_);
    if (whole == 0)
        return;
    stepsDue_ -= whole;
    scene_->moveTo(std::min(stop, scene_->step + static_cast<std::int64_t>(whole)));
    if (scene_->step == stop)
        timer_.stop();
    Q_EMIT changed();
}

} // namespace decant
