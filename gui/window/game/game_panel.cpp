#include "gui/window/game/game_panel.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/parts/jug_view.h"
#include "gui/words/game_words.h"

namespace decant {

GamePanel::GamePanel(Playback& playback, Game& game, const Commands& commands)
    : playback_(playback), game_(game), headline_(makeHeading({}, 24, FlatStyle::accentRole)),
      remark_(makeParagraph({}, 15)), howTo_(makeParagraph({}, 13, FlatStyle::mutedRole)),
      table_(makeTable()), done_(makeButton(commands.done, "done")) {
    setObjectName("game");
    setAccessibleName(commands.tryIt->text());
    setFocusPolicy(Qt::StrongFocus); // or the jugs' letters would go into a field
    setMinimumWidth(380);
    headline_->setObjectName("gameHeadline");
    remark_->setObjectName("gameRemark");
    remark_->setMinimumHeight(2 * remark_->fontMetrics().lineSpacing() + 2); // so that the jugs hold still
    remark_->setAlignment(Qt::AlignTop);
    howTo_->setObjectName("gameHowTo");
    howTo_->setAlignment(Qt::AlignCenter);

    QHBoxLayout* centred = makeRow({nullptr, table_, nullptr}, 0);
    centred->setStretchFactor(table_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 12, 18, 12);
    layout->setSpacing(5);
    layout->addWidget(headline_);
    layout->addWidget(remark_);
    layout->addLayout(centred, 1);
    layout->addSpacing(4);
    layout->addWidget(howTo_);
    layout->addSpacing(2);
    layout->addLayout(
        makeRow({nullptr, makeButton(commands.hint, "hint"), makeButton(commands.takeBack, "undo"),
                 makeButton(commands.restart, "restart"), done_, nullptr}));
    connect(&game, &Game::changed, this, &GamePanel::refresh);
    refresh();
}

QWidget* GamePanel::makeTable() {
    auto* jugs = new JugView(playback_);
    jugs->setObjectName("gameJugs");
    jugs->setCursor(Qt::PointingHandCursor);
    connect(jugs, &JugView::jugClicked, &game_, &Game::choose);
    QHBoxLayout* fills = makeRow({});
    QHBoxLayout* empties = makeRow({});
    for (int jug = 0; jug < maxJugs; ++jug) {
        for (const Move move : {Move{Move::tap, jug}, Move{jug, Move::drain}}) {
            QPushButton* button = makeButton(move.isFill() ? Tr::tr("Fill") : Tr::tr("Empty"),
                                             (move.isFill() ? "fill" : "empty") + jugLetter(jug),
                                             [this, move] { game_.play(move); });
            button->setAccessibleName(say(moveName(move)));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            (move.isFill() ? fills : empties)->addWidget(button);
            moveButtons_.emplace_back(move, button);
        }
    }
    auto* table = new QWidget;
    auto* layout = new QVBoxLayout(table);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(fills);
    layout->addWidget(jugs, 1);
    layout->addLayout(empties);
    return table;
}

/// The jugs fill the table's width, so that is what sets their size.
void GamePanel::fitTable() {
    constexpr double heightAtLifeSize = 440;
    if (game_.isOn())
        table_->setMaximumWidth(static_cast<int>(playback_.scene()->puzzle().jugCount * widestJugColumn *
                                                 std::max(1.0, height() / heightAtLifeSize)));
}

void GamePanel::resizeEvent(QResizeEvent* /*event*/) {
    fitTable();
}

void GamePanel::refresh() {
    if (!game_.isOn())
        return;
    const Task& task = playback_.scene()->task();
    headline_->setText(scoreOf(*playback_.scene()));
    remark_->setText(adviceOf(*playback_.scene()));
    howTo_->setText(howToMove(task.puzzle));
    for (const auto& [move, button] : moveButtons_) {
        const bool exists =
            std::max(move.from, move.to) < task.puzzle.jugCount && task.puzzle.allowed.contains(move);
        button->setVisible(exists);
        button->setEnabled(exists && game_.canPlay(move));
    }
    done_->setVisible(task.question->letsPlayerStop());
    fitTable();
}

} // namespace decant
