#pragma once

#include "gui/model/game.h"
#include "gui/window/parts/parts.h"

namespace decant {

class Commands;

/// The middle of the window during a game: the jugs to play with, and the game's buttons.
class GamePanel : public Card {
public:
    GamePanel(Playback& playback, Game& game, const Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTable();
    void fitTable();
    void refresh();

    Playback& playback_;
    Game& game_;
    QLabel* headline_;
    QLabel* remark_;
    QLabel* howTo_;
    std::vector<std::pair<Move, QPushButton*>> moveButtons_;
    QWidget* table_; ///< The jugs, each between its buttons.
    QPushButton* done_;
};

} // namespace decant
