#pragma once

#include "gui/model/game.h"
#include "gui/pictures/picture.h"

#include <QWidget>

namespace decant {

/// A small grid with the player's trail, on which a click makes a move. Hidden unless a game is on.
class TrailView : public QWidget {
public:
    TrailView(Playback& playback, Game& game);

    QPointF positionOf(Cell cell) const { return picture()->boxOf(cell).center(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::unique_ptr<Picture> picture() const;

    Playback& playback_;
    Game& game_;
};

} // namespace decant
