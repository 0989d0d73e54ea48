#pragma once

#include "gui/model/job.h"
#include "gui/model/playback.h"
#include "gui/model/solvers.h"

namespace decant {

/// Where to put the cursor of a search when it arrives.
struct Arrival {
    std::optional<State> selection{};
    Bookmark place = Bookmark::ofAnswer();
    bool isUnsolved = false;            ///< With the future hidden, whatever the user has chosen.
    std::optional<Searches> searches{}; ///< In place of those that the user has chosen.
};

/// Feeds the playback with one task's searches, as far as the answer and then as far as the user goes. One
/// thread searches and sends what it has so far; another lays the latest of that out, so that a large grid
/// never holds up the answer.
class LiveSearch : public QObject {
    Q_OBJECT

public:
    explicit LiveSearch(Playback& playback);

    /// Drops the old task, and its scene, before anything else happens.
    void start(const std::optional<Task>& task, const Searches& searches, const Arrival& arrival);
    /// What has been found stays, and the search can go on later.
    void cancel();
    void resume();
    void setAxes(Axes axes);

    /// All that is known; the scene may be a moment behind. Nulls without a task.
    const Findings& findings() const { return findings_; }
    /// The last asked for. The scene has them once its grid is laid out.
    Axes axes() const { return axes_; }
    bool isSearching() const { return searching_.isRunning(); }
    bool isBusy() const { return isSearching() || layingOut_.isRunning(); }

Q_SIGNALS:
    /// Something other than the size of the search.
    void changed();
    void progressed();
    void noticed(const QString& text);

private:
    void want(const Bookmark& place);
    void searchOn(std::shared_ptr<void> garbage = {});
    void receive(const Findings& findings);
    void endRound(const Findings& findings, bool wasStopped);
    void layOut();
    void show(const Scene& scene);

    Playback& playback_;
    /// Only a round of searching may touch it. Null when it can do no more.
    std::shared_ptr<Solvers> solvers_;
    Findings findings_;
    std::optional<Bookmark> wanted_; ///< A place that the search must still come to.
    Arrival arrival_;
    Axes axes_;
    std::optional<Scene> lastLaidOut_; ///< Lent to the next layout, which goes on from it.
    Job searching_;
    Job layingOut_;
};

} // namespace decant
