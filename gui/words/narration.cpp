#include "gui/words/narration.h"

#include "gui/model/translate.h"
#include "gui/words/game_words.h"
#include "gui/words/quiz_words.h"
#include "gui/words/review_words.h"
#include "gui/words/search_words.h"
#include "gui/words/versus_words.h"
#include "solver/questions/explanation.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"

#include <QStringList>

namespace decant {
namespace {

QString moveOf(const Scene& scene, const Way& way) {
    return say(moveName(
        moveBetween(scene.puzzle(), scene.trace().state(way.parent), scene.trace().state(way.state))));
}

QString frontierName(const Scene& scene) {
    return say(frontierOf(scene.trace().strategy()));
}

/// Takes the first few of so many states.
QString listOf(const Scene& scene, StateId count, const std::function<StateId(StateId)>& nth) {
    constexpr StateId mostListed = 3;
    QStringList names;
    for (StateId n = 0; n < std::min(count, mostListed); ++n)
        names << stateName(scene, nth(n));
    const StateId others = count - mostListed;
    return others > 0 ? Tr::tr("%1 and %2 more").arg(names.join(", "), numberText(others)) : names.join(", ");
}

/// Empty if no move of the last step had that result.
QString listWith(const Scene& scene, Attempt::Result result) {
    std::vector<StateId> ids;
    for (const Attempt& attempt : scene.moment.attempts) {
        if (attempt.result == result)
            ids.push_back(scene.trace().way(*attempt.way).state);
    }
    return listOf(scene, static_cast<StateId>(ids.size()), [&](StateId n) { return ids[n]; });
}

QString layerCaption(const Scene& scene) {
    const Moment& moment = scene.moment;
    const Solution& solution = *scene.solution;
    if (!scene.trace().goesByLayers())
        return Tr::tr("At first only the start, %1, waits in %2.")
                   .arg(stateName(scene, 0), frontierName(scene)) +
               " " + searchLesson(scene.trace().strategy());
    if (moment.layer == 0)
        return Tr::tr("The queue begins with the start, %1, at distance 0.").arg(stateName(scene, 0));
    if (scene.task().question->returnsEarly() && solution.answerState && solution.answer == moment.layer) {
        return Tr::tr("The goal %1 turns up in this layer, so no way to it is shorter than %2.")
            .arg(stateName(scene, *solution.answerState), say(movesText(moment.layer)));
    }
    if (scene.puzzle().moveLimit == moment.layer)
        return Tr::tr("This layer is at the move limit, so its states are tested but not expanded.");
    if (moment.frontier().size() > 2) {
        return Tr::tr("One move from layer %1 reaches %2 for the first time.")
            .arg(numberText(moment.layer - 1),
                 listOf(scene, moment.added().size(), [&](StateId n) { return moment.added()[n]; }));
    }
    QStringList clauses;
    for (StateId n = 0; n < moment.added().size(); ++n) {
        const Way way = scene.trace().way(moment.added()[n]);
        clauses << Tr::tr("%1 turns %2 into %3")
                       .arg(moveOf(scene, way), stateName(scene, way.parent), stateName(scene, way.state));
    }
    return clauses.join("; ") + ".";
}

QString heapAttemptCaption(const Scene& scene, const Attempt& attempt) {
    const auto filled = [&](const QString& pattern) {
        return pattern.arg(say(moveName(attempt.move)), stateName(attempt.next, scene.puzzle()),
                           numberText(scene.waterAfter(attempt.move)));
    };
    if (attempt.result == Attempt::Result::New)
        return filled(Tr::tr("%1 gives %2 with water %3. It is new and joins the heap."));
    if (attempt.result == Attempt::Result::AlreadySeen)
        return filled(Tr::tr("%1 gives %2 with water %3, which is no cheaper than the way that it has."));
    return filled(
               Tr::tr(
                   "%1 gives %2 with water %3. It was waiting with %4, so this way takes the old one's place."))
        .arg(numberText(scene.trace().waterOf(*attempt.replaced)));
}

QString attemptCaption(const Scene& scene, const Attempt& attempt) {
    const QString move = say(moveName(attempt.move));
    const QString next = stateName(attempt.next, scene.puzzle());
    const bool isQueue = scene.trace().goesByLayers();
    if (attempt.result == Attempt::Result::NoChange)
        return Tr::tr("%1 changes nothing.").arg(move);
    if (weighsWater(scene.trace().strategy()))
        return heapAttemptCaption(scene, attempt);
    if (attempt.result == Attempt::Result::Better)
        return Tr::
            tr("%1 gives %2, which is waiting already. It moves to the top, with this state as its parent.")
                .arg(move, next);
    if (attempt.result == Attempt::Result::New)
        return (isQueue ? Tr::tr("%1 gives %2, which is new and joins the queue.")
                        : Tr::tr("%1 gives %2, which is new and goes on top of the stack."))
            .arg(move, next);
    return (isQueue ? Tr::tr("%1 gives %2, which has been seen already.")
                    : Tr::tr("%1 gives %2, which has been taken already."))
        .arg(move, next);
}

QString expansionCaption(const Scene& scene) {
    if (scene.moment.atMoveLimit)
        return Tr::tr("It is at the move limit, so it is tested but not expanded.");
    if (scene.stepSize == StepSize::ByMove)
        return attemptCaption(scene, scene.moment.attempts.front());
    const QString added = listWith(scene, Attempt::Result::New);
    const QString better = listWith(scene, Attempt::Result::Better);
    if (added.isEmpty() && better.isEmpty())
        return Tr::tr("No move leads anywhere new, so nothing joins %1.").arg(frontierName(scene));
    QString caption = added.isEmpty() ? Tr::tr("No move leads anywhere new.")
                                      : Tr::tr("Its moves add %1 to %2.").arg(added, frontierName(scene));
    if (better.isEmpty())
        return caption;
    const Trace& trace = scene.trace();
    const QString current = stateName(scene, *scene.moment.current);
    if (!weighsWater(trace.strategy()))
        return caption + " " +
               Tr::tr("The search meets %1 again, which moves up the stack with %2 as its parent.")
                   .arg(better, current);
    QStringList savings;
    for (const Attempt& attempt : scene.moment.attempts) {
        if (attempt.replaced && savings.size() < 3)
            savings << Tr::tr("%1 in place of %2")
                           .arg(numberText(trace.waterOf(*attempt.way)),
                                numberText(trace.waterOf(*attempt.replaced)));
    }
    return caption + " " +
           Tr::tr("A cheaper way to %1 goes through %2: water %3.").arg(better, current, savings.join(", "));
}

/// Where the recursive search would have returned from a call or more.
QString backtrackNote(const Scene& scene) {
    const Trace& trace = scene.trace();
    const StateId current = *scene.moment.current;
    if (trace.strategy() != Strategy::DepthFirst || current == 0 ||
        trace.takenAt(trace.turnOf(current) - 1) == trace.parent(current))
        return {};
    return Tr::tr("The last way has ended, so the search has gone back to %1.")
        .arg(stateName(scene, trace.parent(current)));
}

QString endCaption(const Scene& scene) {
    if (scene.comparison.isMiss)
        return say(scene.comparison.words);
    if (scene.solution->answer == unreachable)
        return say(scene.task().question->explain(*scene.solution));
    const QString dry = scene.trace().wasCutShort()
                            ? Tr::tr("Nothing is left to try within the move limit. States seen: %1.")
                            : Tr::tr("Nothing is left to try. States seen: %1.");
    const QString returns = scene.moment.isPastReturn ? QString() : Tr::tr("The program returns its answer.");
    return dry.arg(numberText(scene.moment.seenCount())) + " " + returns;
}

QString edgeCaption(const Scene& scene) {
    if (scene.solution->hasFailed())
        return say(whyStopped(*scene.solution));
    if (scene.shows().future && isOutOfReach(*scene.solution))
        return Tr::tr("The goal lies too far for the search, which may find only %1 states.")
            .arg(numberText(mostFoundStates));
    return Tr::tr("States seen so far: %1. There is more to search.")
        .arg(numberText(scene.moment.seenCount()));
}

QString expansionTitle(const Scene& scene) {
    const Trace& trace = scene.trace();
    const StateId current = *scene.moment.current;
    const bool isJustTaken = scene.moment.isJustTaken;
    if (!weighsWater(trace.strategy())) {
        return (isJustTaken ? Tr::tr("Taking %1 from layer %2") : Tr::tr("Still at %1, in layer %2"))
            .arg(stateName(scene, current), numberText(trace.layerOf(current)));
    }
    return (isJustTaken ? Tr::tr("Taking %1, with %2") : Tr::tr("Still at %1, with %2"))
        .arg(stateName(scene, current), priceInWords(trace, trace.wayTo(current)));
}

QString searchTitle(const Scene& scene) {
    const Moment& moment = scene.moment;
    switch (moment.kind) {
    case Moment::Kind::Answer: return say(scene.task().question->announce(*scene.solution).title);
    case Moment::Kind::Edge:
        return scene.trace().goesByLayers()
                   ? Tr::tr("Searched as far as layer %1").arg(numberText(moment.layer))
                   : Tr::tr("States taken so far: %1").arg(numberText(moment.cursor.taken));
    case Moment::Kind::End: return emptyFrontierText(scene.trace().strategy());
    case Moment::Kind::Expanding: return expansionTitle(scene);
    case Moment::Kind::Layer: break;
    }
    if (!scene.trace().goesByLayers())
        return Tr::tr("At the start");
    if (moment.layer == 0)
        return Tr::tr("Layer 0: the start");
    if (moment.added().size() == 1)
        return Tr::tr("Layer %1: 1 new state").arg(numberText(moment.layer));
    return Tr::tr("Layer %1: %2 new states").arg(numberText(moment.layer), numberText(moment.added().size()));
}

QString answerCaption(const Scene& scene) {
    const bool isPathNew =
        !scene.shows().future && scene.selection() == scene.moment.current && scene.moment.current != 0;
    return say(
        joined(scene.task().question->announce(*scene.solution).caption,
               isPathNew ? Message::tr("Its parents lead back to the start: that is the path.") : Message()));
}

QString searchCaption(const Scene& scene) {
    const Question& question = *scene.task().question;
    switch (scene.moment.kind) {
    case Moment::Kind::Answer: return answerCaption(scene);
    case Moment::Kind::Edge: return edgeCaption(scene);
    case Moment::Kind::End: return endCaption(scene);
    case Moment::Kind::Layer: return layerCaption(scene);
    case Moment::Kind::Expanding: break;
    }
    if (!scene.moment.isJustTaken)
        return expansionCaption(scene);
    return (backtrackNote(scene) + " " + say(question.remarkOn(scene.task(), scene.shownState())) + " " +
            expansionCaption(scene))
        .simplified();
}

/// Past the goal, says that the program has returned; otherwise empty.
QString returnNoteOf(const Scene& scene) {
    if (!scene.moment.isPastReturn)
        return {};
    return Tr::tr("The program has returned %1; Decant is showing the rest.").arg(*scene.solution->answer);
}

} // namespace

QString titleOf(const Scene& scene) {
    if (scene.review() != nullptr)
        return reviewTitle(scene);
    if (scene.quiz() != nullptr)
        return quizTitle(scene);
    if (scene.game() != nullptr)
        return Tr::tr("You are at %1").arg(stateName(scene.shownState(), scene.puzzle())) + " · " +
               scoreOf(scene);
    return scene.rival ? versusTitle(scene) : stepTitleOf(scene);
}

QString stepTitleOf(const Scene& scene) {
    return scene.moment.isPastReturn ? Tr::tr("Past the goal · %1").arg(searchTitle(scene))
                                     : searchTitle(scene);
}

QString captionOf(const Scene& scene) {
    if (scene.review() != nullptr)
        return reviewCaption(scene);
    if (scene.quiz() != nullptr)
        return scene.hasReturned() ? searchCaption(scene) : quizFeedback(scene);
    if (const Playing* game = scene.game()) {
        const bool hasNews = scene.isGameOver() || !game->hintText.empty();
        return hasNews ? adviceOf(scene)
                       : adviceOf(scene) + " " + Tr::tr("The search stays hidden while you play.");
    }
    return scene.rival ? versusCaption(scene) : (returnNoteOf(scene) + " " + searchCaption(scene)).trimmed();
}

QString moreToCome(const Trace& trace) {
    return trace.isFinished() ? "" : "+";
}

} // namespace decant
