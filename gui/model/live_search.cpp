#include "gui/model/live_search.h"

#include "gui/model/translate.h"
#include "solver/questions/explanation.h"

namespace decant {
namespace {

bool reaches(const Solution& solution, const std::optional<Bookmark>& place) {
    return !place || Steps(solution, StepSize::ByMove).reaches(*place);
}

/// Decides when a growing solution is worth sending: soon, then some twenty times a second, and at once with
/// the answer.
class Pace {
public:
    explicit Pace(const Solution& solution) : hadAnswer_(solution.answer.has_value()) { sinceSent_.start(); }

    bool isDue(const Solution& solution) {
        if (solution.isFinished() ||
            (!sinceSent_.hasExpired(wait_) && hadAnswer_ == solution.answer.has_value()))
            return false;
        hadAnswer_ = solution.answer.has_value();
        wait_ = 50;
        sinceSent_.restart();
        return true;
    }

private:
    bool hadAnswer_;
    int wait_ = 4;
    QElapsedTimer sinceSent_;
};

} // namespace

LiveSearch::LiveSearch(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::wantsMore, this, &LiveSearch::want);
    // Either fails only for lack of memory. What is on show stays.
    for (Job* job : {&searching_, &layingOut_}) {
        connect(job, &Job::failed, this, [this](const QString& message) {
            if (playback_.scene() != nullptr)
                axes_ = playback_.scene()->projection->axes();
            else
                solution_ = std::make_shared<Solution>(
                    Solution{.task = solution_->task, .outcome = Outcome::OutOfMemory});
            searching_.cancel();
            solver_.reset();
            Q_EMIT changed();
            Q_EMIT noticed(message);
        });
    }
}

void LiveSearch::start(const std::optional<Task>& task, const Arrival& arrival) {
    searching_.cancel();
    layingOut_.cancel();
    // Releasing a large search takes a while, so the next one's thread does it.
    auto old =
        std::tuple(std::exchange(solver_, {}), std::exchange(solution_, {}), std::exchange(lastLaidOut_, {}));
    auto garbage = std::make_shared<std::pair<decltype(old), std::optional<Scene>>>(
        std::move(old), playback_.replaceScene(std::nullopt));
    if (task) {
        if (Board::isFlat(task->puzzle) || std::max(axes_.x, axes_.y) >= task->puzzle.jugCount)
            axes_ = {};
        arrival_ = arrival;
        // The answer is always searched for. Where there is none, that place would mean the very end.
        wanted_ = arrival.place.isAnswer ? std::nullopt : std::optional(arrival.place);
        solver_ = std::make_shared<Solver>(*task, arrival.selection);
        solution_ = std::make_shared<Solution>(solver_->solution());
        searchOn(std::move(garbage));
        // A small puzzle is whole before the window repaints, so nothing flickers.
        searching_.waitBriefly();
        layingOut_.waitBriefly();
    }
    Q_EMIT changed();
}

void LiveSearch::want(const Bookmark& place) {
    wanted_ = place;
    if (!reaches(*solution_, wanted_))
        resume();
}

void LiveSearch::resume() {
    if (isSearching() || solver_ == nullptr)
        return;
    searchOn();
    Q_EMIT changed();
}

void LiveSearch::cancel() {
    wanted_.reset();
    searching_.requestStop();
}

void LiveSearch::searchOn(std::shared_ptr<void> garbage) {
    assert(solver_ != nullptr && !isSearching()); // one thread at a time
    searching_.start([this, solver = solver_, place = wanted_, garbage = std::move(garbage)](
                         const std::stop_token& stop, const Job::Report& report) mutable -> Job::Finish {
        garbage.reset();
        // Going somewhat further than the user did spares their next steps the wait.
        const StateId least = solver->solution().trace ? solver->solution().trace->size() / 4 * 5 : 0;
        Pace pace(solver->solution());
        const auto isEnough = [&](const Solution& soFar) {
            if (pace.isDue(soFar))
                report.send([this, copy = std::make_shared<Solution>(soFar)] { receive(copy); });
            return solver->has(Need::Picture) && soFar.trace->size() >= least && reaches(soFar, place);
        };
        solver->searchUntil(isEnough, stop);
        // A list of amounts may be huge, and a finished solver has no more use for it.
        const auto solution = std::make_shared<Solution>(
            solver->solution().isFinished() ? std::move(*solver).solution() : solver->solution());
        return [this, solution] { endRound(solution); };
    });
}

void LiveSearch::receive(std::shared_ptr<const Solution> solution) {
    const bool isNews =
        solution->answer != solution_->answer || solution->answerState != solution_->answerState;
    solution_ = std::move(solution);
    layOut();
    if (isNews)
        Q_EMIT changed();
    Q_EMIT progressed();
}

void LiveSearch::endRound(std::shared_ptr<const Solution> solution) {
    solution_ = std::move(solution);
    if (solution_->isFinished() || (solution_->hasFailed() && solution_->outcome != Outcome::Cancelled))
        solver_.reset();
    if (solver_ != nullptr && !solution_->hasFailed() && !reaches(*solution_, wanted_))
        searchOn();
    layOut();
    Q_EMIT changed();
    if (std::exchange(arrival_.selection, std::nullopt) && !solution_->targetState)
        Q_EMIT noticed(say(whyNoPath(*solution_)));
}

void LiveSearch::layOut() {
    const bool isUpToDate =
        lastLaidOut_ && lastLaidOut_->solution == solution_ && lastLaidOut_->projection->axes() == axes_;
    if (layingOut_.isRunning() || isUpToDate || !solution_->trace)
        return;
    // A sparse grid is laid out anew each time, which would slow the search if it were done for every letter.
    if (isSearching() && lastLaidOut_ && lastLaidOut_->projection->isSparse() &&
        lastLaidOut_->projection->axes() == axes_ &&
        solution_->trace->size() < 2 * lastLaidOut_->trace().size())
        return;
    layingOut_.start([this, solution = solution_, axes = axes_, earlier = std::exchange(lastLaidOut_, {})](
                         const std::stop_token& stop, const Job::Report&) {
        return
            [this, scene = Scene::of(solution, axes, stop, earlier ? &*earlier : nullptr)] { show(scene); };
    });
}

void LiveSearch::show(const Scene& scene) {
    lastLaidOut_ = scene;
    if (playback_.scene() != nullptr) {
        playback_.growScene(scene);
    } else {
        playback_.replaceScene(scene, arrival_.place);
        playback_.setPlaying(arrival_.plays);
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
