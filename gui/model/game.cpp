#include "gui/model/game.h"

#include "gui/model/translate.h"
#include "solver/search/search.h"

namespace decant {
namespace {

/// The first step of a shortest way to a wanted state: the start itself if that is wanted, none if there is
/// no way.
std::optional<Step> firstStepTowards(const Puzzle& puzzle, const std::function<bool(const State&)>& isWanted,
                                     const std::stop_token& stop) {
    Search search(puzzle);
    StateId id = 0;
    while (id == search.trace().size() || !isWanted(search.trace().state(id))) {
        if (id < search.trace().size())
            ++id;
        else if (search.trace().isFinished() || stop.stop_requested())
            return std::nullopt;
        else if (!search.canGoOn())
            throw Error(Message::tr("The way from here is too long to search for."));
        else
            search.advance();
    }
    const Path path(search.trace(), id);
    return path.steps(0, std::min(1, path.moveCount())).back();
}

} // namespace

Game::Game(Playback& playback) : playback_(playback) {
    connect(&hinting_, &Job::failed, this,
            [this](const QString& message) { showHint(std::nullopt, message); });
}

void Game::start() {
    if (playback_.scene() != nullptr)
        setTrail({task().puzzle.start});
}

void Game::stop() {
    if (isOn())
        setTrail({});
}

void Game::setTrail(std::vector<State> trail) {
    hinting_.cancel();
    declaredDone_ = false;
    hint_.reset();
    hintText_.clear();
    playback_.setTrail(std::move(trail));
    Q_EMIT changed();
}

bool Game::canPlay(Move move) const {
    const Puzzle& puzzle = task().puzzle;
    return !isOver() && move.from != move.to && puzzle.allowed.contains(move) &&
           amountMoved(puzzle.capacity, trail().back(), move) > 0;
}

void Game::play(Move move) {
    if (!canPlay(move))
        return;
    std::vector<State> longer = trail();
    longer.push_back(afterMove(task().puzzle.capacity, longer.back(), move));
    setTrail(std::move(longer));
}

void Game::undo() {
    setTrail({trail().begin(), trail().end() - (declaredDone_ || moveCount() == 0 ? 0 : 1)});
}

void Game::declareDone() {
    declaredDone_ = task().question->letsPlayerStop();
    Q_EMIT changed();
}

bool Game::isOver() const {
    return task().question->hasWon(solution(), trail()) || declaredDone_ ||
           task().puzzle.moveLimit == moveCount();
}

void Game::askHint() {
    if (isOver())
        return;
    Puzzle fromHere = task().puzzle;
    fromHere.start = trail().back();
    if (fromHere.moveLimit)
        *fromHere.moveLimit -= moveCount();
    if (solution().answer == unreachable) {
        showHint(std::nullopt, say(task().question->deadEnd()));
        return;
    }
    const auto isWanted = task().question->wantedAfter(solution(), trail());
    showHint(std::nullopt, Tr::tr("Looking for a way…"));
    hinting_.start([this, fromHere, isWanted](const std::stop_token& stop, const Job::Report&) {
        return [this, step = firstStepTowards(fromHere, isWanted, stop)] {
            if (!step)
                showHint(std::nullopt, say(task().question->deadEnd()));
            else if (!step->move)
                showHint(std::nullopt, Tr::tr("Hint: no total is closer than this one. Press Done."));
            else
                showHint(step->move, Tr::tr("Hint: %1.").arg(say(moveName(step->move))));
        };
    });
    hinting_.waitBriefly();
}

void Game::showHint(std::optional<Move> move, const QString& text) {
    hint_ = move;
    hintText_ = text;
    Q_EMIT changed();
}

QString Game::headline() const {
    return say(task().question->score(solution(), trail()));
}

QString Game::remark() const {
    if (isOver())
        return say(task().question->verdict(solution(), trail()));
    if (!hintText_.isEmpty())
        return hintText_;
    if (const std::optional<int> limit = task().puzzle.moveLimit)
        return Tr::tr("Moves left: %1.").arg(numberText(*limit - moveCount()));
    return say(task().question->aim(solution(), trail()));
}

} // namespace decant
