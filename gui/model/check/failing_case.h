#pragma once

#include "gui/model/check/check.h"
#include "gui/model/inputs.h"
#include "gui/model/live_search.h"

namespace decant {

/// Points the picture at what a check has found wrong, once the session has opened the failing input.
class FailingCase : public QObject {
    Q_OBJECT

public:
    FailingCase(const Check& check, const Inputs& inputs, const LiveSearch& search, Playback& playback);

    /// Whether there is a failure, and the puzzle on show is its input.
    bool isOpen() const;
    /// Whether the user has left the input alone since the check began.
    bool mayOpenUnasked() const { return inputs_.shown() == inputAtStart_; }

    /// Call just before the failing input is opened.
    void keepOwnInput();
    /// What the user had, while a failing input stands in its place; otherwise null.
    const Draft* ownInput() const;

    /// Selects the cause's state and, if the program printed its states, reviews them: now, or as soon as the
    /// search is done.
    void point();
    bool isReviewing() const {
        return playback_.scene() != nullptr && playback_.scene()->review() != nullptr;
    }
    void stopReviewing();

private:
    void pointIfDue();

    struct Swap {
        Draft own;
        Draft failing;
    };

    const Check& check_;
    const Inputs& inputs_;
    const LiveSearch& search_;
    Playback& playback_;
    std::optional<Draft> inputAtStart_;
    std::map<const Problem*, Swap> swaps_;
    bool isDue_ = false;
};

} // namespace decant
