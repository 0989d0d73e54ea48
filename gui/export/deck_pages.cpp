#include "gui/export/deck_pages.h"

#include "gui/model/translate.h"
#include "gui/pictures/slide/end_slides.h"
#include "gui/pictures/slide/slide.h"

namespace decant {
namespace {

/// With the first and the last.
std::vector<std::int64_t> evenSample(std::int64_t last) {
    const std::int64_t gaps = std::min<std::int64_t>(last, DeckPages::mostSteps - 1);
    std::vector<std::int64_t> sample{0};
    for (std::int64_t n = 1; n <= gaps; ++n)
        sample.push_back(n * last / gaps);
    return sample;
}

bool changesNothing(const Moment& moment) {
    return !moment.isJustTaken && moment.attempts.size() == 1 &&
           moment.attempts.front().result == Attempt::Result::NoChange;
}

} // namespace

DeckPages::DeckPages(const Scene& scene) : scene_(scene) {
    const bool reachesAnswer = scene.step >= scene.steps().answer();
    scene_.setHidesFuture(true);
    if (reachesAnswer) // which is now later for a program that cannot return early
        scene_.moveTo(std::max(scene_.step, scene_.steps().answer()));
    isSolved_ = scene.truth->answer && std::ranges::all_of(scene_.sides(), &Scene::hasReturned);
    lastStep_ = scene_.step;
    chooseSteps();
}

void DeckPages::chooseSteps() {
    const bool mayBeFewEnough = lastStep_ < std::int64_t{mostSteps} * Cursor::allMoves;
    if (scene_.stepSize == StepSize::ByMove && !scene_.rival && mayBeFewEnough) {
        const Steps all = scene_.steps();
        for (std::int64_t step = 0; step <= lastStep_ && std::ssize(steps_) <= mostSteps; ++step) {
            if (step == lastStep_ || !changesNothing(all.at(step)))
                steps_.push_back(step);
        }
        if (std::ssize(steps_) <= mostSteps)
            return;
    }
    steps_ = evenSample(lastStep_);
    isSampled_ = lastStep_ >= mostSteps;
}

QString DeckPages::samplingRemark() const {
    if (!isSampled_)
        return {};
    return Tr::tr("The search has %1 steps, so %2 were sampled evenly.")
        .arg(numberText(lastStep_ + 1), numberText(mostSteps));
}

void DeckPages::paint(const Canvas& canvas, QSizeF size, const Camera& camera, int page) {
    const QString number = QString("%1 / %2").arg(page + 1).arg(count());
    if (isStep(page)) {
        scene_.moveTo(steps_[page - 1]);
        Slide(scene_, size, {.camera = camera, .corner = number}).paint(canvas);
        return;
    }
    const SlideFrame frame(size);
    scene_.moveTo(lastStep_);
    if (page == 0) {
        const bool skipsMoves = !isSampled_ && std::ssize(steps_) <= lastStep_;
        paintPuzzleSlide(canvas, frame, scene_,
                         skipsMoves ? Tr::tr("Most moves that change nothing are left out.")
                                    : samplingRemark());
    } else {
        Scene solved = scene_;

        solved.setHidesFuture(false);
        solved.selectAnswer();
        paintSolutionSlide(canvas, frame, solved);
    }
    frame.paintFoot(canvas, scene_, number);
}

} // namespace decant
