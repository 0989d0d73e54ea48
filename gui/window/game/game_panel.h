#pragma once

#include "gui/model/game.h"
#include "gui/window/parts/jug_view.h"
#include "gui/window/parts/parts.h"

namespace decant {

/// The jugs to play with, and the game's buttons.
class GamePanel : public QWidget {
public:
    GamePanel(Playback& playback, Game& game, QWidget* parent);

    /// False if the key is not one of the game's.
    bool handleKey(const QKeyEvent& event);

private:
    void refresh();

    Playback& playback_;
    Game& game_;
    QLabel* headline_;
    QLabel* remark_;
    JugView* jugs_;
    std::vector<std::pair<Move, QPushButton*>> moveButtons_;
    QPushButton* hint_;
    QPushButton* undo_;
    QPushButton* done_;
};

} // namespace decant
