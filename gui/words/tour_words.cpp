#include "gui/words/tour_words.h"

#include "gui/model/translate.h"
#include "gui/words/search_words.h"
#include "solver/questions/strategies.h"

#include <QStringList>

namespace decant {
namespace {

/// The state to point at: the last that was seen.
StateId newest(const Scene& scene) {
    return scene.moment.seenCount() - 1;
}

/// "5 in A, 7 in B"
QString amountsInWords(const State& state, const Puzzle& puzzle) {
    QStringList amounts;
    for (int jug = 0; jug < puzzle.jugCount; ++jug)
        amounts << Tr::tr("%1 in %2").arg(numberText(state[jug]), jugLetter(jug));
    return amounts.join(", ");
}

TourPage puzzlePage(const Scene& scene) {
    const QString search = say(titleOf(scene.trace().strategy()));
    return {
        scene.rival ? Tr::tr("Two searches on a water-jug puzzle: %1 and %2")
                          .arg(search, say(titleOf(scene.rival->trace().strategy())))
                    : Tr::tr("%1 search on a water-jug puzzle").arg(search),
        Tr::tr("The jugs have room for %1.").arg(amountsInWords(scene.puzzle().capacity, scene.puzzle())) +
            " " + Tr::tr("The task: %1").arg(say(scene.task().question->aim(*scene.truth, {}))) + " " +
            Tr::tr("The picture shows a program that tries the moves, step by step.")};
}

TourPage statePage(const Scene& scene) {
    const State state = scene.trace().state(newest(scene));
    const QString meaning = Tr::tr("A state is the water in the jugs: %1 means %2.")
                                .arg(stateName(state, scene.puzzle()), amountsInWords(state, scene.puzzle()));
    if (scene.view == View::Tree)
        return {Tr::tr("The tree is made of states"),
                meaning + " " + Tr::tr("A line joins a state to the one that it came from, by one move.")};
    const Axes axes = scene.projection->axes();
    const QString place = Tr::tr("More water in %1 is further right, and more in %2 is further up.")
                              .arg(jugLetter(axes.x), jugLetter(axes.y));
    if (!scene.projection->isFlat())
        return {Tr::tr("A cell holds several states"), meaning + " " + place};
    return {Tr::tr("A disc is a state"), meaning + " " + place + " " + Tr::tr("An arrow is a move.")};
}

TourPage layerPage(const Scene& scene) {
    const Trace& trace = scene.trace();
    const WayId way = scene.moment.wayTo(newest(scene));
    const int layer = trace.way(way).layer;
    const QString name = stateName(scene, newest(scene));
    if (weighsWater(trace.strategy()))
        return {Tr::tr("This search counts water, not moves"),
                Tr::tr("Each state has a price: the water moved on the way to it. For %1 that is %2 so far.")
                        .arg(name, numberText(trace.waterOf(way))) +
                    " " + searchLesson(trace.strategy())};
    return {Tr::tr("A layer counts moves, not water"),
            Tr::tr("%1 is in layer %2: the search came to it from the start in %3.")
                    .arg(name, numberText(layer), say(movesText(layer))) +
                " " + searchLesson(trace.strategy())};
}

TourPage frontierPage(const Scene& scene) {
    const Strategy strategy = scene.trace().strategy();
    const WaitingList& waiting = scene.moment.frontier();
    QString rule =
        Tr::tr("The search takes the one that has waited longest, and new states join at the back.");
    if (strategy == Strategy::DepthFirst)
        rule = Tr::tr("The search takes the one on top, and new states go on top.");
    else if (weighsWater(strategy))
        rule = Tr::tr("The search takes them in order: %1.").arg(frontierOrderNote(strategy));
    const QString now = waiting.listedCount() == 0
                            ? emptyFrontierText(strategy) + "."
                            : Tr::tr("Waiting now: %1. First in line: %2.")
                                  .arg(numberText(waiting.size()), stateName(scene, waiting[0]));
    return {Tr::tr("Orange states wait in %1").arg(say(frontierOf(strategy))),
            Tr::tr("They have been seen, but their own moves have not been tried.") + " " + rule + " " + now};
}

TourPage answerPage(const Scene& scene) {
    if (std::ranges::all_of(scene.sides(), &Scene::hasReturned))
        return {
            Tr::tr("Now it is your turn"),
            Tr::tr(
                "The search has ended. Type other numbers, open File → Examples, or press T to pour the water yourself.")};
    return {Tr::tr("The same step, again and again"),
            (scene.task().question->returnsEarly()
                 ? Tr::tr("The search goes on until it takes a goal, or nothing is left in %1.")
                 : Tr::tr("The search goes on until nothing is left in %1."))
                    .arg(say(frontierOf(scene.trace().strategy()))) +
                " " + Tr::tr("Space plays and pauses; ← and → go one step.")};
}

} // namespace

TourPage tourPage(const Scene& scene, Topic topic) {
    switch (topic) {
    case Topic::Opening: return puzzlePage(scene);
    case Topic::States: return statePage(scene);
    case Topic::Layers: return layerPage(scene);
    case Topic::Frontier: return frontierPage(scene);
    case Topic::Answer: break;
    }
    return answerPage(scene);
}

} // namespace decant
