#pragma once

#include "gui/model/scene.h"

#include <QElapsedTimer>
#include <QTimer>

namespace decant {

/// Owns the scene and moves its cursor and selection. Widgets talk to it and never to each other.
/// With no search on show, its commands do nothing.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr int slowest = -4;
    static constexpr int fastest = 8;

    Playback();

    /// Null while there is no search to show.
    const Scene* scene() const { return scene_ ? &*scene_ : nullptr; }
    /// The same, but null too in a mode that hides the search.
    const Scene* visibleSearch() const { return scene_ && scene_->shows().search ? &*scene_ : nullptr; }
    bool canStep() const { return scene_ && scene_->shows().stepping; }

    /// Pauses, and returns the old scene so that its memory can be released on another thread.
    std::optional<Scene> replaceScene(std::optional<Scene> scene,
                                      const Bookmark& place = Bookmark::ofAnswer());
    /// Takes a later scene of the same search. The cursor stays, or goes on towards where it was sent.
    void growScene(Scene scene);
    void setMode(Mode mode);

    StepSize stepSize() const { return stepSize_; }
    void setStepSize(StepSize size);

    /// One choice is kept for puzzles whose grid shows each state once, and one for the others. With no
    /// scene, this sets both. A game is always on the grid.
    void setView(View view);

    /// Whether only what the search knows at the cursor is shown.
    bool hidesFuture() const { return hidesFuture_; }
    void setHidesFuture(bool hides);

    // Each of these pauses.
    void goTo(const Bookmark& place);
    void goTo(std::int64_t step);
    void stepBy(int count);
    void goToEnd() { goTo(Bookmark::ofEnd()); }
    void goToAnswer() { goTo(Bookmark::ofAnswer()); }
    void goToPathRow(int row);
    void walkPath(int rows);

    /// Side by side, the id may be the rival's.
    void select(std::optional<StateId> id, bool isRivals = false);
    void selectAnswer();

    bool isPlaying() const { return timer_.isActive(); }
    /// Play stops where the program returns.
    void setPlaying(bool playing);
    /// In half doublings. At 0 any search takes twenty seconds at most.
    int speed() const { return speed_; }
    void setSpeed(int speed);

Q_SIGNALS:
    /// Another search, other axes, another view or another mode. Always followed by changed().
    void sceneReplaced();
    void changed();
    /// The cursor was sent to a place that the search has not come to.
    void wantsMore(const decant::Bookmark& place);

private:
    void moveTo(const Bookmark& place);
    void advance();
    void applyView();

    std::optional<Scene> scene_;
    Bookmark place_; ///< Where the cursor was last sent.
    bool hidesFuture_ = false;
    StepSize stepSize_ = StepSize::ByLayer;
    View flatView_ = View::Grid;
    View otherView_ = View::Tree;
    int speed_ = 0;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double stepsDue_ = 0;
};

} // namespace decant
