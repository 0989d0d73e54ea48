#pragma once

#include "gui/model/job.h"
#include "gui/model/playback.h"

namespace decant {

/// Solving the playback's puzzle by hand. The moves made are the scene's trail.
class Game : public QObject {
    Q_OBJECT

public:
    explicit Game(Playback& playback);

    bool isOn() const { return playback_.scene() != nullptr && playback_.scene()->isGame(); }
    /// Begins, or begins again, if there is a scene.
    void start();
    void stop();
    void toggle() { isOn() ? stop() : start(); }

    // The rest is for a game that is on.

    bool canPlay(Move move) const;
    void play(Move move);
    void undo();
    /// Ends a closest-total game before its moves are used up.
    void declareDone();
    /// Searches from where the player stands, on a thread.
    void askHint();

    int moveCount() const { return static_cast<int>(trail().size()) - 1; }
    bool isOver() const;
    /// The next move of a shortest way, once a hint has found one.
    std::optional<Move> hint() const { return hint_; }
    QString headline() const;
    /// The verdict, the hint, or what to do.
    QString remark() const;

Q_SIGNALS:
    void changed();

private:
    const Task& task() const { return playback_.scene()->task(); }
    const std::vector<State>& trail() const { return playback_.scene()->trail; }
    const Solution& solution() const { return *playback_.scene()->solution; }
    void setTrail(std::vector<State> trail);
    void showHint(std::optional<Move> move, const QString& text);

    Playback& playback_;
    bool declaredDone_ = false;
    std::optional<Move> hint_;
    QString hintText_;
    Job hinting_;
};

} // namespace decant
