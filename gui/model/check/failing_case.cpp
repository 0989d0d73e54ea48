#include "gui/model/check/failing_case.h"

#include <utility>

namespace decant {

FailingCase::FailingCase(const Check& check, const Inputs& inputs, const LiveSearch& search,
                         Playback& playback)
    : check_(check), inputs_(inputs), search_(search), playback_(playback) {
    connect(&check, &Check::started, this, [this] { inputAtStart_ = inputs_.shown(); });
    connect(&check, &Check::changed, this, [this] {
        if (check_.failure() == nullptr)
            stopReviewing();
    });
    // Queued, so that every view has seen the scene before it changes.
    connect(&search, &LiveSearch::changed, this, &FailingCase::pointIfDue, Qt::QueuedConnection);
    connect(&playback, &Playback::changed, this, &FailingCase::pointIfDue, Qt::QueuedConnection);
}

bool FailingCase::isOpen() const {
    const Solution* solution = search_.findings().truth.get();
    return check_.failure() != nullptr && solution != nullptr &&
           solution->task == check_.failure()->trial.task;
}

void FailingCase::keepOwnInput() {
    const Draft* own = ownInput();
    const Swap swap{own != nullptr ? *own : inputs_.shown(), Draft(check_.failure()->trial.task)};
    swaps_.insert_or_assign(&swap.failing.problem(), swap);
}

const Draft* FailingCase::ownInput() const {
    const Draft& shown = inputs_.shown();
    const auto swap = swaps_.find(&shown.problem());
    return swap != swaps_.end() && shown == swap->second.failing && shown != swap->second.own
               ? &swap->second.own
               : nullptr;
}

void FailingCase::point() {
    isDue_ = true;
    pointIfDue();
}

void FailingCase::stopReviewing() {
    isDue_ = false;
    if (isReviewing())
        playback_.setMode(Watching());
}

void FailingCase::pointIfDue() {
    if (search_.isBusy() || !std::exchange(isDue_, false) || !isOpen() || playback_.scene() == nullptr)
        return;
    const Scene& scene = *playback_.scene();
    if (!std::holds_alternative<Watching>(scene.mode))
        return;
    const std::optional<Cause>& cause = check_.failure()->cause;
    const std::optional<StateId> id =
        cause && cause->state ? scene.trace().find(*cause->state) : std::nullopt;
    playback_.setHidesFuture(false);
    playback_.goToAnswer();
    if (id) {
        playback_.select(id);
        if (id != scene.solution->decidingState)
            playback_.goToPathRow(INT_MAX);
    } else if (!scene.solution->amounts.empty()) { // of a list, the program may have any one value right
        playback_.select(std::nullopt);
        playback_.goToEnd();
    }
    if (check_.visits())
        playback_.setMode(Reviewing{check_.visits()});
}

} // namespace decant
