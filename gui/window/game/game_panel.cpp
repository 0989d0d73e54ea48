#include "gui/window/game/game_panel.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/parts/flat_style.h"
#include "gui/words/game_words.h"

namespace decant {

GamePanel::GamePanel(Playback& playback, Game& game, const Commands& commands, QWidget* parent)
    : QWidget(parent), playback_(playback), game_(game),
      headline_(makeHeading({}, 20, FlatStyle::accentRole)), remark_(makeParagraph()),
      jugs_(new JugView(playback)), done_(makeButton(commands.done, "done")) {
    headline_->setObjectName("gameHeadline");
    remark_->setObjectName("gameRemark");
    remark_->setMinimumHeight(36);
    remark_->setAlignment(Qt::AlignTop);
    jugs_->setObjectName("gameJugs");
    jugs_->setCursor(Qt::PointingHandCursor);
    jugs_->setMinimumHeight(84);
    connect(jugs_, &JugView::jugClicked, &game, &Game::choose);

    QHBoxLayout* fills = makeRow({}, 3);
    QHBoxLayout* empties = makeRow({}, 3);
    for (int jug = 0; jug < maxJugs; ++jug) {
        for (const Move move : {Move{Move::tap, jug}, Move{jug, Move::drain}}) {
            QPushButton* button = makeButton(move.isFill() ? Tr::tr("Fill") : Tr::tr("Empty"),
                                             (move.isFill() ? "fill" : "empty") + jugLetter(jug),
                                             [&game, move] { game.play(move); });
            button->setAccessibleName(say(moveName(move)));
            button->setFont(Typeface::screen().fontOf({.size = 12}));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            (move.isFill() ? fills : empties)->addWidget(button);
            moveButtons_.emplace_back(move, button);
        }
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(7, 4, 7, 4);
    layout->setSpacing(4);
    layout->addWidget(headline_);
    layout->addWidget(remark_);
    layout->addLayout(fills);
    layout->addWidget(jugs_, 1);
    layout->addLayout(empties);
    layout->addWidget(makeParagraph(howToPour(), 12, FlatStyle::mutedRole));
    QPushButton* hint = makeButton(commands.hint, "hint");
    QPushButton* undo = makeButton(commands.takeBack, "undo");
    QPushButton* restart = makeButton(commands.restart, "restart");
    for (QPushButton* button : {hint, undo, restart, done_})
        button->setMinimumWidth(40); // in a narrow panel their type shrinks
    layout->addLayout(makeRow({hint, undo, restart, done_}, 4));
    connect(&game, &Game::changed, this, &GamePanel::refresh);
    refresh();
}

void GamePanel::refresh() {
    setVisible(game_.isOn());
    if (!game_.isOn())
        return;
    const Task& task = playback_.scene()->task();
    headline_->setText(scoreOf(*playback_.scene()));
    remark_->setText(adviceOf(*playback_.scene()));
    for (const auto& [move, button] : moveButtons_) {
        const bool exists =
            std::max(move.from, move.to) < task.puzzle.jugCount && task.puzzle.allowed.contains(move);
        button->setVisible(exists);
        button->setEnabled(exists && game_.canPlay(move));
    }
    done_->setVisible(task.question->letsPlayerStop());
}

} // namespace decant
