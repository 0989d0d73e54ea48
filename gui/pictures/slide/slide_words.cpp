#include "gui/pictures/slide/slide_words.h"

#include "gui/model/translate.h"
#include "solver/questions/strategies.h"

#include <QStringList>

namespace decant {
namespace {

QString capacitiesOf(const Puzzle& puzzle) {
    return stateName(puzzle.capacity, puzzle).mid(1).chopped(1);
}

QString goalOf(const Task& task) {
    const Goal& goal = task.goal;
    if (goal.kind == Goal::Kind::AnyJug)
        return Tr::tr("%1 in any jug").arg(goal.value);
    if (goal.kind == Goal::Kind::Total)
        return Tr::tr("total %1").arg(goal.value);
    if (goal.kind == Goal::Kind::Halves)
        return Tr::tr("half of %1 in two jugs").arg(goal.value);
    QStringList amounts;
    for (int jug = 0; jug < task.puzzle.jugCount; ++jug) {
        if (goal.amounts[jug] != Goal::anyAmount)
            amounts << jugLetter(jug) + " = " + QString::number(goal.amounts[jug]);
    }
    if (amounts.isEmpty())
        return Tr::tr("any state");
    return amounts.size() == task.puzzle.jugCount ? stateName(goal.amounts, task.puzzle) : amounts.join(", ");
}

} // namespace

QString puzzleLine(const Scene& scene) {
    const Puzzle& puzzle = scene.puzzle();
    QStringList parts{Tr::tr("Jugs %1").arg(capacitiesOf(puzzle))};
    if (totalOf(puzzle.start) > 0)
        parts << Tr::tr("start %1").arg(stateName(puzzle.start, puzzle));
    parts << say(scene.task().question->wording().brief.arg(goalOf(scene.task()).toStdString()));
    if (puzzle.moveLimit)
        parts << "≤ " + say(movesText(*puzzle.moveLimit));
    if (scene.shows().search && !scene.rival)
        parts << say(titleOf(scene.trace().strategy()));
    return parts.join(" · ");
}

QString rulesOf(const Puzzle& puzzle) {
    QStringList moves;
    if (puzzle.allowed.fill)
        moves << Tr::tr("fill");
    if (puzzle.allowed.empty)
        moves << Tr::tr("empty");
    if (puzzle.allowed.pour)
        moves << Tr::tr("pour");
    QString jugs = capacitiesOf(puzzle);
    jugs = Tr::tr("%1 and %2").arg(jugs.section(", ", 0, -2), jugs.section(", ", -1));
    QStringList sentences{totalOf(puzzle.start) > 0
                              ? Tr::tr("Jugs of %1 start at %2.").arg(jugs, stateName(puzzle.start, puzzle))
                              : Tr::tr("Jugs of %1 start empty.").arg(jugs),
                          Tr::tr("Moves: %1.").arg(moves.join(", "))};
    if (puzzle.moveLimit)
        sentences << Tr::tr("The limit is %1.").arg(say(movesText(*puzzle.moveLimit)));
    return sentences.join(u' ');
}

QString questionOf(const Task& task) {
    return say(task.question->wording().sentence.arg(goalOf(task).toStdString()));
}

QString placesOf(const Scene& scene) {
    if (scene.view == View::Tree)
        return Tr::tr("Each row of the tree is a layer: one more move from the start.");
    const Axes axes = scene.projection->axes();
    if (scene.projection->isFlat() && scene.puzzle().jugCount == 3)
        return Tr::tr("The grid has A across and B up. C holds the rest: %1 − A − B.")
            .arg(numberText(totalOf(scene.puzzle().start)));
    return Tr::tr("The grid has the water in %1 across, and the water in %2 up.")
        .arg(jugLetter(axes.x), jugLetter(axes.y));
}

} // namespace decant
