#include "gui/model/live_search.h"

#include "gui/model/translate.h"
#include "solver/questions/explanation.h"

#include <tuple>
#include <utility>

namespace decant {
namespace {

/// Decides when growing findings are worth sending: soon, then some twenty times a second, and at once with
/// an answer.
class Pace {
public:
    explicit Pace(int answers) : answers_(answers) { sinceSent_.start(); }

    bool isDue(int answers) const { return answers != answers_ || sinceSent_.hasExpired(wait_); }

    void restart(int answers) {
        answers_ = answers;
        wait_ = 50;
        sinceSent_.restart();
    }

private:
    int answers_;
    int wait_ = 4;
    QElapsedTimer sinceSent_;
};

/// Only a queue's states on a table of cells can be added to a scene. Laying out any others anew for every
/// letter would slow the search.
bool isWorthLayingOut(const Scene& earlier, const Solution& later) {
    const bool canBeAddedTo = earlier.trace().goesByLayers() && !earlier.projection->isSparse();
    return canBeAddedTo || later.trace->size() >= 2 * earlier.trace().size() ||
           later.answer != earlier.solution->answer;
}

} // namespace

LiveSearch::LiveSearch(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::wantsMore, this, &LiveSearch::want);
    // Either fails only for lack of memory. What is on show stays.
    for (Job* job : {&searching_, &layingOut_}) {
        connect(job, &Job::failed, this, [this](const QString& message) {
            if (playback_.scene() != nullptr)
                axes_ = playback_.scene()->projection->axes();
            else
                findings_.shown = std::make_shared<Solution>(
                    Solution{findings_.shown->task, findings_.shown->strategy, Outcome::OutOfMemory});
            if (!findings_.truth->answer)
                findings_.truth = std::make_shared<Solution>(
                    Solution{.task = findings_.truth->task, .outcome = Outcome::OutOfMemory});
            searching_.cancel();
            solvers_.reset();
            Q_EMIT changed();
            Q_EMIT noticed(message);
        });
    }
}

void LiveSearch::start(const std::optional<Task>& task, const Searches& searches, const Arrival& arrival) {
    searching_.cancel();
    layingOut_.cancel();
    // Releasing a large search takes a while, so the next one's thread does it.
    auto old = std::tuple(std::exchange(solvers_, {}), std::exchange(findings_, {}),
                          std::exchange(lastLaidOut_, {}));
    auto garbage = std::make_shared<std::pair<decltype(old), std::optional<Scene>>>(
        std::move(old), playback_.replaceScene(std::nullopt));
    if (task) {
        if (Board::isFlat(task->puzzle) || std::max(axes_.x, axes_.y) >= task->puzzle.jugCount)
            axes_ = {};
        arrival_ = arrival;
        // The answer is always searched for. Where there is none, that place would mean the very end.
        wanted_ = arrival.place.isAnswer ? std::nullopt : std::optional(arrival.place);
        solvers_ = std::make_shared<Solvers>(*task, searches, arrival.selection);
        findings_ = solvers_->findings();
        searchOn(std::move(garbage));
        // A small puzzle is whole before the window repaints, so nothing flickers.
        searching_.waitBriefly();
        layingOut_.waitBriefly();
    }
    Q_EMIT changed();
}

void LiveSearch::want(const Bookmark& place) {
    wanted_ = place;
    if (!reach(findings_, place))
        resume();
}

void LiveSearch::resume() {
    if (isSearching() || solvers_ == nullptr)
        return;
    searchOn();
    Q_EMIT changed();
}

void LiveSearch::cancel() {
    wanted_.reset();
    searching_.requestStop();
}

void LiveSearch::searchOn(std::shared_ptr<void> garbage) {
    assert(solvers_ != nullptr && !isSearching()); // one thread at a time
    searching_.start([this, solvers = solvers_, place = wanted_, garbage = std::move(garbage)](
                         const std::stop_token& stop, const Job::Report& report) mutable -> Job::Finish {
        garbage.reset();
        Pace pace(solvers->answerCount());
        solvers->search(place, stop, [&] {
            if (const int answers = solvers->answerCount(); pace.isDue(answers)) {
                report.send([this, findings = solvers->findings()] { receive(findings); });
                pace.restart(answers);
            }
        });
        return [this, findings = solvers->findings(), canGoOn = solvers->canGoOn(),
                wasStopped = stop.stop_requested()] {
            if (!canGoOn)
                solvers_.reset();
            endRound(findings, wasStopped);
        };
    });
}

void LiveSearch::receive(const Findings& findings) {
    const Solution& before = *findings_.truth;
    const bool isNews =
        findings.truth->answer != before.answer || findings.truth->answerState != before.answerState;
    findings_ = findings;
    layOut();
    if (isNews)
        Q_EMIT changed();
    Q_EMIT progressed();
}

void LiveSearch::endRound(const Findings& findings, bool wasStopped) {
    findings_ = findings;
    if (solvers_ != nullptr && !wasStopped && wanted_ && !reach(findings_, *wanted_))
        searchOn();
    layOut();
    Q_EMIT changed();
    if (std::exchange(arrival_.selection, std::nullopt) && !findings_.shown->targetState)
        Q_EMIT noticed(say(whyNoPath(*findings_.shown)));
}

void LiveSearch::layOut() {
    if (layingOut_.isRunning() || !findings_.canBeDrawn())
        return;
    if (lastLaidOut_ && lastLaidOut_->projection->axes() == axes_) {
        const Scene& last = *lastLaidOut_;
        const bool isWorthIt =
            isWorthLayingOut(last, *findings_.shown) && (!last.rival || last.rival->solution->isFinished() ||
                                                         isWorthLayingOut(*last.rival, *findings_.rival));
        if (last.findings() == findings_ || (isSearching() && !isWorthIt))
            return;
    }
    layingOut_.start([this, findings = findings_, axes = axes_, earlier = std::exchange(lastLaidOut_, {})](
                         const std::stop_token& stop, const Job::Report&) {
        return
            [this, scene = Scene::of(findings, axes, stop, earlier ? &*earlier : nullptr)] { show(scene); };
    });
}

void LiveSearch::show(const Scene& scene) {
    lastLaidOut_ = scene;
    if (playback_.scene() != nullptr) {
        playback_.growScene(scene);
    } else {
        playback_.replaceScene(scene, arrival_.place);
        Q_EMIT changed();
    }
    layOut();
}

void LiveSearch::setAxes(Axes axes) {
    if (playback_.scene() == nullptr)
        return;
    axes_ = axes;
    layingOut_.cancel();
    layOut();
    Q_EMIT changed();
    layingOut_.waitBriefly();
    if (playback_.scene()->projection->axes() != axes)
        Q_EMIT noticed(Tr::tr("Laying out the grid on the new axes…"));
}

} // namespace decant
