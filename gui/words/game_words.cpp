#include "gui/words/game_words.h"

#include "gui/model/translate.h"

#include <QStringList>

namespace decant {

QString scoreOf(const Scene& scene) {
    assert(scene.game() != nullptr);
    return say(scene.task().question->score(*scene.truth, scene.game()->trail));
}

QString adviceOf(const Scene& scene) {
    assert(scene.game() != nullptr);
    const Question& question = *scene.task().question;
    const Playing& game = *scene.game();
    if (scene.isGameOver())
        return say(question.verdict(*scene.truth, game.trail));
    if (!game.hintText.empty())
        return say(game.hintText);
    if (const std::optional<int> limit = scene.puzzle().moveLimit)
        return Tr::tr("Moves left: %1.").arg(numberText(*limit - game.moveCount()));
    return say(question.aim(*scene.truth, game.trail));
}

QString howToMove(const Puzzle& puzzle) {
    QStringList ways{puzzle.allowed.pour ? Tr::tr("To pour, click two jugs or type their letters.")
                                         : Tr::tr("To choose a jug, click it or type its letter.")};
    if (puzzle.allowed.fill)
        ways << Tr::tr("↑ fills the chosen jug.");
    if (puzzle.allowed.empty)
        ways << Tr::tr("↓ empties the chosen jug.");
    return ways.join(" ");
}

} // namespace decant
