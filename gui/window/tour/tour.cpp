#include "gui/window/tour/tour.h"

namespace decant {

Tour::Tour(Session& session) : session_(session) {
    connect(&session, &Session::edited, this, [this] {
        if (topic_ && input() != inputAtStart_) // another search of the same input is explained in its turn
            end();
    });
    connect(&session.playback(), &Playback::changed, this, [this] {
        const Playback& playback = session_.playback();
        if (!playback.hidesFuture() || (playback.scene() != nullptr && !canStart()))
            end();
    });
}

QString Tour::input() const {
    return QString::fromStdString(std::string(session_.problem().name)) + " " +
           session_.inputs().shown().line();
}

bool Tour::canStart() const {
    const Scene* scene = session_.playback().scene();
    return scene != nullptr && std::holds_alternative<Watching>(scene->mode);
}

void Tour::start() {
    Playback& playback = session_.playback();
    if (!topic_)
        hidFutureBefore_ = playback.hidesFuture();
    playback.setHidesFuture(true);
    playback.setPlaying(false);
    inputAtStart_ = input();
    topic_ = Topic::Opening;
    Q_EMIT changed();
}

void Tour::turnBy(int topics) {
    if (!topic_)
        return;
    const int number = std::max(0, static_cast<int>(*topic_) + topics);
    if (number >= topicCount) {
        end();
        return;
    }
    topic_ = static_cast<Topic>(number);
    Playback& playback = session_.playback();
    if (const Scene* scene = playback.scene()) {
        const Steps steps = scene->steps();
        const Bookmark place{scene->goesByLayers() ? StepSize::ByLayer : StepSize::ByState, number};
        if (topic_ == Topic::Answer)
            playback.setPlaying(!scene->hasReturned());
        else
            playback.goTo(std::max(scene->step, std::min(steps.find(place), steps.answer() - 1)));
    }
    Q_EMIT changed();
}

void Tour::end() {
    if (!std::exchange(topic_, std::nullopt))
        return;
    if (!hidFutureBefore_)
        session_.playback().setHidesFuture(false);
    Q_EMIT changed();
}

} // namespace decant
