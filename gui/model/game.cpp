#include "gui/model/game.h"

#include "gui/model/hint.h"

namespace decant {

Game::Game(Playback& playback) : playback_(playback) {
    connect(&hinting_, &Job::failed, this, [this](const QString& message) {
        showHint(std::nullopt, Message::verbatim(message.toStdString()));
    });
}

void Game::start() {
    if (canStart())
        setTrail({scene().puzzle().start});
}

void Game::stop() {
    hinting_.cancel();
    if (isOn())
        setMode(Watching());
}

void Game::toggle() {
    if (isOn())
        stop();
    else
        start();
}

void Game::setMode(Mode mode) {
    playback_.setMode(std::move(mode));
    Q_EMIT changed();
}

void Game::setTrail(std::vector<State> trail) {
    hinting_.cancel();
    setMode(Playing{std::move(trail)});
}

bool Game::canPlay(Move move) const {
    const Puzzle& puzzle = scene().puzzle();
    return !isOver() && move.from != move.to && puzzle.allowed.contains(move) &&
           amountMoved(puzzle.capacity, playing().trail.back(), move) > 0;
}

void Game::play(Move move) {
    if (!canPlay(move))
        return;
    std::vector<State> longer = playing().trail;
    longer.push_back(afterMove(scene().puzzle().capacity, longer.back(), move));
    setTrail(std::move(longer));
}

void Game::playTo(Cell cell) {
    const Board& board = *scene().projection;
    const State here = playing().trail.back();
    const std::vector<Move> moves = movesOf(scene().puzzle());
    const auto move = std::ranges::find_if(moves, [&](Move each) {
        return board.cellOf(afterMove(scene().puzzle().capacity, here, each)) == cell;
    });
    if (move != moves.end() && cell != board.cellOf(here))
        play(*move);
}

void Game::pick(std::optional<int> jug) {
    Playing next = playing();
    next.picked = jug;
    setMode(std::move(next));
}

void Game::choose(int jug) {
    if (picked() && canPlay({*picked(), jug}))
        play({*picked(), jug});
    else
        pick(picked() == jug ? std::nullopt : std::optional(jug));
}

void Game::undo() {
    std::vector<State> trail = playing().trail;
    if (!playing().hasStopped && moveCount() > 0)
        trail.pop_back();
    setTrail(std::move(trail));
}

void Game::declareDone() {
    Playing next = playing();
    next.hasStopped = scene().task().question->letsPlayerStop();
    setMode(std::move(next));
}

void Game::askHint() {
    if (isOver())
        return;
    const Question& question = *scene().task().question;
    if (scene().truth->answer == unreachable) {
        showHint(std::nullopt, question.deadEnd());
        return;
    }
    Puzzle fromHere = scene().puzzle();
    fromHere.start = playing().trail.back();
    if (fromHere.moveLimit)
        *fromHere.moveLimit -= moveCount();
    showHint(std::nullopt, Message::tr("Looking for a way…"));
    hinting_.start([this, &question, fromHere,
                    isWanted = question.wantedAfter(*scene().truth, playing().trail)](
                       const std::stop_token& stop, const Job::Report&) {
        return [this, &question, step = firstStepTowards(fromHere, question.strategy(), isWanted, stop)] {
            if (!step)
                showHint(std::nullopt, question.deadEnd());
            else if (!step->move)
                showHint(std::nullopt, Message::tr("Hint: no total is closer than this one. Press Done."));
            else
                showHint(step->move, Message::tr("Hint: %1.").arg(moveName(step->move)));
        };
    });
    hinting_.waitBriefly();
}

void Game::showHint(std::optional<Move> move, Message text) {
    Playing next = playing();
    next.hint = move;
    next.hintText = std::move(text);
    setMode(std::move(next));
}

} // namespace decant
