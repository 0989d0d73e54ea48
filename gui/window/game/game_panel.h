#pragma once

#include "gui/model/game.h"
#include "gui/window/parts/jug_view.h"
#include "gui/window/parts/parts.h"

namespace decant {

class Commands;

/// The jugs to play with, and the game's buttons.
class GamePanel : public QWidget {
public:
    GamePanel(Playback& playback, Game& game, const Commands& commands, QWidget* parent);

private:
    void refresh();

    Playback& playback_;
    Game& game_;
    QLabel* headline_;
    QLabel* remark_;
    JugView* jugs_;
    std::vector<std::pair<Move, QPushButton*>> moveButtons_;
    QPushButton* done_;
};

} // namespace decant
