#include "gui/model/playback.h"

#include <cmath>
#include <utility>

namespace decant {

Playback::Playback() {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

std::optional<Scene> Playback::replaceScene(std::optional<Scene> scene, const Bookmark& place) {
    timer_.stop();
    scene_.swap(scene);
    place_ = place;

    if (scene_) {
        scene_->setStepSize(stepSize_);
        scene_->setHidesFuture(hidesFuture_);
        scene_->moveTo(place);
        applyView();
    }
    Q_EMIT sceneReplaced();
    Q_EMIT changed();
    return scene;
}

void Playback::growScene(Scene scene) {
    assert(scene_ && scene_->task() == scene.task() && scene_->trace().size() <= scene.trace().size());
    const bool hasOtherAxes = scene.projection->axes() != scene_->projection->axes();
    scene.mode = scene_->mode;
    scene.setStepSize(stepSize_);
    scene.setHidesFuture(hidesFuture_);
    scene.setView(scene_->view);
    scene.keepSelectionOf(*scene_);
    *scene_ = std::move(scene);
    scene_->moveTo(place_);
    if (hasOtherAxes)
        Q_EMIT sceneReplaced();
    Q_EMIT changed();
}

void Playback::setMode(Mode mode) {
    assert(scene_);
    timer_.stop();
    if (scene_->quiz() != nullptr) // the cursor stays where the quiz leaves it
        place_ = scene_->steps().bookmarkOf(scene_->step);
    scene_->mode.swap(mode);
    scene_->setStepSize(stepSize_);
    applyView();
    scene_->moveTo(place_); // the mode says what may be shown
    if (mode.index() != scene_->mode.index())
        Q_EMIT sceneReplaced();
    Q_EMIT changed();
}

void Playback::setStepSize(StepSize size) {
    stepSize_ = size;
    if (scene_) {
        scene_->setStepSize(size);
        if (!scene_->isAtEdge())
            place_ = scene_->steps().bookmarkOf(scene_->step);
    }
    Q_EMIT changed();
}

void Playback::setHidesFuture(bool hides) {
    if (std::exchange(hidesFuture_, hides) == hides)
        return;
    if (scene_) {
        scene_->setHidesFuture(hides);
        if (!scene_->isAtEdge())
            place_ = scene_->steps().bookmarkOf(scene_->step);
    }
    Q_EMIT changed();
}

void Playback::setView(View view) {
    if (!scene_) {
        flatView_ = otherView_ = view;
        return;
    }
    if (!scene_->shows().tree || view == scene_->view)
        return;
    if (Board::isFlat(scene_->puzzle()))
        flatView_ = view;
    else
        otherView_ = view;
    applyView();
    Q_EMIT sceneReplaced();
    Q_EMIT changed();
}

void Playback::applyView() {
    const View chosen = Board::isFlat(scene_->puzzle()) ? flatView_ : otherView_;
    scene_->setView(scene_->shows().tree ? chosen : View::Grid);
}

void Playback::moveTo(const Bookmark& place) {
    place_ = place;
    scene_->moveTo(place);
    if (scene_->isAtEdge())
        Q_EMIT wantsMore(place);
}

void Playback::goTo(const Bookmark& place) {
    if (!canStep())
        return;
    timer_.stop();
    moveTo(place);
    Q_EMIT changed();
}

void Playback::goTo(std::int64_t step) {
    if (scene_)
        goTo(scene_->steps().bookmarkOf(std::clamp<std::int64_t>(step, 0, scene_->steps().last())));
}

void Playback::stepBy(int count) {
    if (scene_)
        goTo(scene_->step + count);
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

void Playback::select(std::optional<StateId> id, bool isRivals) {
    if (visibleSearch() == nullptr || (id && !scene_->sides()[isRivals ? 1 : 0]->knows(*id)))
        return;
    if (isRivals)
        scene_->selectInRival(id.value());
    else
        scene_->select(id);

    Q_EMIT changed();
}

void Playback::selectAnswer() {
    if (visibleSearch() == nullptr)
        return;
    scene_->selectAnswer();
    Q_EMIT changed();
}

void Playback::setPlaying(bool playing) {
    if (playing && canStep()) {
        if (scene_->step == scene_->steps().last() ||
            (scene_->moment.kind == Moment::Kind::Answer && !scene_->rival))
            moveTo(Bookmark::ofLayer(0));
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
    const bool stopsAtAnswer =
        scene_->task().question->returnsEarly() && !scene_->moment.isPastReturn && !scene_->rival;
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
    moveTo(scene_->steps().bookmarkOf(std::min(stop, scene_->step + static_cast<std::int64_t>(whole))));
    const bool awaitsMore = std::ranges::any_of(scene_->sides(), [](const Scene* side) {
        return side->moment.kind == Moment::Kind::Edge && !side->solution->hasFailed();
    });
    if (scene_->step == stop && !awaitsMore)
        timer_.stop();
    Q_EMIT changed();
}

} // namespace decant
