#include "gui/export/worksheet/worksheet_words.h"

#include "gui/model/translate.h"
#include "gui/pictures/slide/slide_words.h"
#include "gui/words/search_words.h"
#include "solver/problems/problem.h"

namespace decant {
namespace {

/// So that a line is never broken inside it.
QString unbroken(QString text) {
    return text.replace(u' ', QChar::Nbsp);
}

QString ruleOf(Strategy strategy) {
    switch (strategy) {
    case Strategy::BreadthFirst:
        return Tr::tr(
            "Take the state at the front of the queue. Add to the back each state that it leads to and that has not been seen.");
    case Strategy::DepthFirst:
        return Tr::tr(
            "Take the state on top of the stack. Push each state that it leads to and that has not been taken, the last move first. A state that already waits moves to the top.");
    case Strategy::Dijkstra:
        return Tr::tr("Take the state with the least water moved so far, which is written after it.");
    case Strategy::AStar: break;
    }
    return Tr::tr(
        "Take the state with the least water moved so far plus estimate, which are written after it.");
}

QString estimateOf(const Goal& goal) {
    switch (goal.kind) {
    case Goal::Kind::AnyJug:
    case Goal::Kind::Halves:
        return Tr::tr("The estimate is how far the nearest jug is from the goal amount.");
    case Goal::Kind::Total: return Tr::tr("The estimate is how far the total is from the goal.");
    case Goal::Kind::Amounts: break;
    }
    return Tr::tr("The estimate is how far the worst jug is from its goal amount.");
}

} // namespace

QString worksheetQuestion(const Solution& solution) {
    QStringList sentences{rulesOf(solution.task.puzzle), questionOf(solution.task)};
    if (!solution.isOwnSearch())
        sentences << Tr::tr("Give the answer that this search finds.");
    return sentences.join(u' ');
}

QString worksheetRules(const Solution& solution) {
    const Puzzle& puzzle = solution.task.puzzle;
    QStringList moves;
    for (const Move move : movesOf(puzzle))
        moves << unbroken(say(moveName(move)));
    QStringList rules{Tr::tr("A state lists what each jug holds, from A onwards."),
                      Tr::tr("The moves, in order: %1.").arg(moves.join(", "))};
    if (puzzle.allowed.pour)
        rules << Tr::tr("A pour stops when one jug is empty or the other is full.");
    if (puzzle.moveLimit)
        rules << Tr::tr("Try no moves on a state in layer %1.").arg(numberText(*puzzle.moveLimit));
    QStringList search{ruleOf(solution.strategy)};
    if (weighsWater(solution.strategy) && !puzzle.allowed.keepsTotal())
        search << Tr::tr("Fills and empties count too.");
    if (solution.strategy == Strategy::AStar)
        search << estimateOf(solution.task.goal);
    if (weighsWater(solution.strategy))
        search << Tr::tr(
            "Add each new state, and each cheaper way to a waiting state. A tie goes to the one added first.");
    return rules.join(u' ') + "\n\n" + search.join(u' ');
}

QString pictureInstruction(View view) {
    return view == View::Tree ? Tr::tr("Draw each state in its layer, with a line from its parent.")
                              : Tr::tr("Mark each state that is seen, with an arrow from its parent.");
}

QString tableInstruction(const Task& task) {
    return task.question->returnsEarly()
               ? Tr::tr(
                     "Fill in a row for each state that is taken. Stop when a goal is taken or no state waits. Some rows will stay empty.")
               : Tr::tr(
                     "Fill in a row for each state that is taken, until no state waits. Some rows will stay empty.");
}

QStringList stepHeadings(Strategy strategy) {
    return {Tr::tr("Step"), Tr::tr("Taken"), Tr::tr("Added"),
            frontierHeading(strategy) + " (" + frontierOrderNote(strategy) + ")", Tr::tr("Seen")};
}

QStringList stepCells(const Solution& solution, const StepRow& row, int step) {
    const Trace& trace = *solution.trace;
    const auto listed = [&](const std::vector<StateId>& ids) {
        QStringList names;
        for (const StateId id : ids)
            names << unbroken(labelOfWay(trace, trace.wayTo(id, row.ways)));
        return names.isEmpty() ? "–" : names.join(weighsWater(solution.strategy) ? ",  " : "  ");
    };
    return {numberText(step), row.taken ? stateName(trace.state(*row.taken), trace.puzzle()) : "–",
            listed(row.added), listed(row.frontier), numberText(row.seen)};
}

QString pathInWords(const Scene& scene) {
    if (!scene.path)
        return Tr::tr("The search finds no path.");
    QStringList steps;
    for (const Step& step : scene.path->steps(0, scene.path->moveCount()))
        steps << unbroken(say(moveName(step.move)) + ": " + stateName(step.state, scene.puzzle()));
    return steps.join(";   ");
}

QString answerInWords(const Scene& scene) {
    const Solution& truth = *scene.truth;
    if (!truth.answer || !truth.isSettled()) // the task's own search may be far longer than the one on show
        return scene.path ? say(movesText(scene.path->moveCount())) : QString();
    const Message headline = formatOf(*truth.task.problem).headline(truth);
    const QString answer = headline.empty() ? QString::fromStdString(answerText(truth)) : say(headline);
    if (scene.solution->isOwnSearch())
        return answer + ". " + say(truth.task.question->explain(truth));
    return (say(scene.comparison.words) + " " + Tr::tr("The answer to the puzzle: %1.").arg(answer))
        .trimmed();
}

} // namespace decant
