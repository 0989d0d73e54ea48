#include "gui/model/game.h"

#include "gui/model/translate.h"

namespace decant {
namespace {

/// The first step of a shortest way to a wanted state: the start itself if that is wanted, none if there is
/// no way.
std::optional<Step> firstStepTowards(const Puzzle& puzzle, const std::function<bool(const State&)>& isWanted,
                                     const std::stop_token& stop) {
    const StateIndex index(puzzle);
    StateId id = 0;
    const Trace trace = search(index, stop, [&](const Trace& soFar) {
        while (id < soFar.size() && !isWanted(soFar.state(id)))
            ++id;
        return id == soFar.size();
    });
    if (id == trace.size())
        return std::nullopt;
    const Path path(trace, id);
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
    declaredDone_ = task().question == Question::ClosestTotal;
    Q_EMIT changed();
}

std::set<Amount> Game::collected() const {
    std::set<Amount> amounts;
    for (const State& state : trail()) {
        if (task().isGoal(state))
            amounts.insert(state[task().lastJug()]);
    }
    return amounts;
}

bool Game::hasWon() const {
    if (task().question == Question::EveryAmount)
        return std::ssize(collected()) == playback_.scene()->solution->answer;
    return task().isGoal(trail().back());
}

bool Game::isOver() const {
    return hasWon() || declaredDone_ || task().puzzle.moveLimit == moveCount();
}

void Game::askHint() {
    if (isOver())
        return;
    Puzzle fromHere = task().puzzle;
    fromHere.start = trail().back();
    if (fromHere.moveLimit)
        *fromHere.moveLimit -= moveCount();
    const auto isWanted = [task = task(), best = *playback_.scene()->solution->answer,
                           had = collected()](const State& state) {
        if (task.question == Question::ClosestTotal)
            return task.differenceAt(state) == best;
        return task.isGoal(state) && !had.contains(state[task.lastJug()]);
    };
    showHint(std::nullopt, Tr::tr("Looking for a way…"));
    hinting_.start([this, fromHere, isWanted](const std::stop_token& stop, const Job::Report&) {
        return [this, step = firstStepTowards(fromHere, isWanted, stop)] {
            if (!step && task().question == Question::ClosestTotal)
                showHint(std::nullopt, Tr::tr("The best total can no longer be reached. Undo, or restart."));
            else if (!step)
                showHint(std::nullopt, Tr::tr("The goal can no longer be reached from here."));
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
    const std::int64_t answer = *playback_.scene()->solution->answer;
    switch (task().question) {
    case Question::EveryAmount:
        return Tr::tr("%1 of %2 found").arg(numberText(std::ssize(collected())), numberText(answer));
    case Question::ClosestTotal:
        return Tr::tr("Difference: %1").arg(numberText(task().differenceAt(trail().back())));
    case Question::FewestMoves: break;
    }
    return hasWon() ? Tr::tr("Solved in %1").arg(say(movesText(moveCount()))) : say(movesText(moveCount()));
}

QString Game::verdict() const {
    const std::int64_t answer = *playback_.scene()->solution->answer;
    if (task().question == Question::EveryAmount)
        return Tr::tr("You found every amount, in %1.").arg(say(movesText(moveCount())));
    if (task().question == Question::ClosestTotal) {
        return task().differenceAt(trail().back()) == answer
                   ? Tr::tr("That is the best possible.")
                   : Tr::tr("The best possible difference is %1.").arg(numberText(answer));
    }
    if (!hasWon())
        return Tr::tr("No moves are left. Undo, or restart.");
    return moveCount() == answer ? Tr::tr("That is the fewest possible.")
                                 : Tr::tr("It can be done in %1.").arg(say(movesText(answer)));
}

QString Game::remark() const {
    if (isOver())
        return verdict();
    if (!hintText_.isEmpty())
        return hintText_;
    if (const std::optional<int> limit = task().puzzle.moveLimit)
        return Tr::tr("Moves left: %1.").arg(numberText(*limit - moveCount()));
    if (task().question != Question::EveryAmount)
        return Tr::tr("Bring the jugs to the goal.");
    constexpr int mostListed = 12;
    QStringList amounts;
    for (const Amount amount : collected())
        amounts << (amounts.size() < mostListed ? QString::number(amount) : "…");
    return Tr::tr("Amounts in C while A was empty: %1").arg(amounts.mid(0, mostListed + 1).join(", "));
}

} // namespace decant
