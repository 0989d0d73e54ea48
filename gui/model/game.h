#pragma once

#include "gui/model/job.h"
#include "gui/model/playback.h"

namespace decant {

/// The commands of a game. Its state is the scene's mode.
class Game : public QObject {
    Q_OBJECT

public:
    explicit Game(Playback& playback);

    bool isOn() const { return playback_.scene() != nullptr && scene().game() != nullptr; }
    /// A game is scored against the answer, so that must be known.
    bool canStart() const { return playback_.scene() != nullptr && scene().truth->answer; }
    /// Begins, or begins again.
    void start();
    void stop();
    void toggle();

    // The rest is for a game that is on.

    bool canPlay(Move move) const;
    void play(Move move);
    /// Makes the first move that leads to a cell, if any does.
    void playTo(Cell cell);
    void pick(std::optional<int> jug);
    /// The first jug chosen is poured into the second.
    void choose(int jug);
    void undo();
    /// Ends the game before its moves are used up, if its question allows that.
    void declareDone();
    /// Searches from where the player stands, on a thread.
    void askHint();

    int moveCount() const { return playing().moveCount(); }
    bool isOver() const { return scene().isGameOver(); }
    std::optional<int> picked() const { return playing().picked; }
    /// The next move of a shortest way, once a hint has found one.
    std::optional<Move> hint() const { return playing().hint; }

Q_SIGNALS:
    void changed();

private:
    const Scene& scene() const { return *playback_.scene(); }
    const Playing& playing() const { return std::get<Playing>(scene().mode); }
    void setMode(Mode mode);
    void setTrail(std::vector<State> trail);
    void showHint(std::optional<Move> move, Message text);

    Playback& playback_;
    Job hinting_;
};

} // namespace decant
