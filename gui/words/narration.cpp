#include "gui/words/narration.h"

#include "gui/model/translate.h"
#include "gui/words/game_words.h"
#include "solver/questions/explanation.h"
#include "solver/questions/solver.h"

namespace decant {
namespace {

QString nameOf(const Scene& scene, StateId id) {
    return stateName(scene.trace().state(id), scene.puzzle());
}

QString moveInto(const Scene& scene, StateId id) {
    const Trace& trace = scene.trace();
    return say(moveName(moveBetween(scene.puzzle(), trace.state(trace.parent(id)), trace.state(id))));
}

QString listOfNew(const Scene& scene) {
    constexpr StateId mostListed = 3;
    const IdRange added = scene.moment.added();
    QStringList names;
    for (StateId n = 0; n < std::min(added.size(), mostListed); ++n)
        names << nameOf(scene, added[n]);
    const StateId others = added.size() - mostListed;
    return others > 0 ? Tr::tr("%1 and %2 more").arg(names.join(", "), numberText(others)) : names.join(", ");
}

QString layerCaption(const Scene& scene) {
    const Moment& moment = scene.moment;
    const Solution& solution = *scene.solution;
    if (moment.layer == 0)
        return Tr::tr("The queue begins with the start, %1, at distance 0.").arg(nameOf(scene, 0));
    if (scene.task().question->returnsEarly() && solution.answerState && solution.answer == moment.layer) {
        return Tr::tr("The goal %1 turns up in this layer, so no way to it is shorter than %2.")
            .arg(nameOf(scene, *solution.answerState), say(movesText(moment.layer)));
    }
    if (scene.puzzle().moveLimit == moment.layer)
        return Tr::tr("This layer is at the move limit, so its states are tested but not expanded.");
    if (moment.frontier().size() > 2) {
        return Tr::tr("One move from layer %1 reaches %2 for the first time.")
            .arg(numberText(moment.layer - 1), listOfNew(scene));
    }
    QStringList clauses;
    for (StateId n = 0; n < moment.added().size(); ++n) {
        const StateId id = moment.added()[n];
        clauses << Tr::tr("%1 turns %2 into %3")
                       .arg(moveInto(scene, id), nameOf(scene, scene.trace().parent(id)), nameOf(scene, id));
    }
    return clauses.join("; ") + ".";
}

QString attemptCaption(const Scene& scene, const Attempt& attempt) {
    const QString move = say(moveName(attempt.move));
    const QString next = stateName(attempt.next, scene.puzzle());
    switch (attempt.result) {
    case Attempt::Result::New:
        return Tr::tr("%1 gives %2, which is new and joins the queue.").arg(move, next);
    case Attempt::Result::AlreadySeen:
        return Tr::tr("%1 gives %2, which has been seen already.").arg(move, next);
    case Attempt::Result::NoChange: break;
    }
    return Tr::tr("%1 changes nothing.").arg(move);
}

QString expansionCaption(const Scene& scene) {
    const Moment& moment = scene.moment;
    if (moment.atMoveLimit)
        return Tr::tr("It is at the move limit, so it is tested but not expanded.");
    if (scene.stepSize == StepSize::ByMove)
        return attemptCaption(scene, moment.attempts.front());
    if (moment.added().size() == 0)
        return Tr::tr("No move leads anywhere new, so nothing joins the queue.");
    return Tr::tr("Its moves add %1 to the queue.").arg(listOfNew(scene));
}

QString endCaption(const Scene& scene) {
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
    if (isOutOfReach(*scene.solution))
        return Tr::tr("The goal lies too far for the search, which may find only %1 states.")
            .arg(numberText(mostFoundStates));
    return Tr::tr("States seen so far: %1. There is more to search.")
        .arg(numberText(scene.moment.seenCount()));
}

QString searchTitle(const Scene& scene) {
    const Moment& moment = scene.moment;
    switch (moment.kind) {
    case Moment::Kind::Answer: return say(scene.task().question->announce(*scene.solution).title);
    case Moment::Kind::Edge: return Tr::tr("Searched as far as layer %1").arg(numberText(moment.layer));
    case Moment::Kind::End: return Tr::tr("The queue is empty");
    case Moment::Kind::Expanding:
        return (moment.isJustTaken ? Tr::tr("Taking %1 from layer %2") : Tr::tr("Still at %1, in layer %2"))
            .arg(nameOf(scene, *moment.current), numberText(scene.trace().layerOf(*moment.current)));
    case Moment::Kind::Layer: break;
    }
    if (moment.layer == 0)
        return Tr::tr("Layer 0: the start");
    if (moment.added().size() == 1)
        return Tr::tr("Layer %1: 1 new state").arg(numberText(moment.layer));
    return Tr::tr("Layer %1: %2 new states").arg(numberText(moment.layer), numberText(moment.added().size()));
}

QString searchCaption(const Scene& scene) {
    const Question& question = *scene.task().question;
    switch (scene.moment.kind) {
    case Moment::Kind::Answer: return say(question.announce(*scene.solution).caption);
    case Moment::Kind::Edge: return edgeCaption(scene);
    case Moment::Kind::End: return endCaption(scene);
    case Moment::Kind::Layer: return layerCaption(scene);
    case Moment::Kind::Expanding: break;
    }
    const Message remark =
        scene.moment.isJustTaken ? question.remarkOn(scene.task(), scene.shownState()) : Message();
    return (say(remark) + " " + expansionCaption(scene)).trimmed();
}

} // namespace

QString titleOf(const Scene& scene) {
    if (scene.game() != nullptr)
        return Tr::tr("You are at %1").arg(stateName(scene.shownState(), scene.puzzle())) + " · " +
               scoreOf(scene);
    return scene.moment.isPastReturn ? Tr::tr("Past the goal · %1").arg(searchTitle(scene))
                                     : searchTitle(scene);
}

QString captionOf(const Scene& scene) {
    if (const Playing* game = scene.game()) {
        const bool hasNews = scene.isGameOver() || !game->hintText.empty();
        return hasNews ? adviceOf(scene)
                       : adviceOf(scene) + " " + Tr::tr("The search stays hidden while you play.");
    }
    return (returnNoteOf(scene) + " " + searchCaption(scene)).trimmed();
}

QString moreToCome(const Trace& trace) {
    return trace.isFinished() ? "" : "+";
}

QString returnNoteOf(const Scene& scene) {
    if (!scene.moment.isPastReturn)
        return {};
    return Tr::tr("The program has returned %1; Decant is showing the rest.").arg(*scene.solution->answer);
}

QString resultName(Attempt::Result result) {
    switch (result) {
    case Attempt::Result::New: return Tr::tr("new");
    case Attempt::Result::AlreadySeen: return Tr::tr("already seen");
    case Attempt::Result::NoChange: break;
    }
    return Tr::tr("no change");
}

QStringList describeCell(const Scene& scene, Cell cell) {
    const Projection& projection = *scene.projection;
    const Axes axes = projection.axes();
    QStringList lines{projection.isFlat() ? stateName(projection.stateOf(cell), scene.puzzle())
                                          : QString("%1 = %2, %3 = %4")
                                                .arg(jugLetter(axes.x), numberText(cell.x), jugLetter(axes.y),
                                                     numberText(cell.y))};
    if (!scene.shows().search)
        return lines;
    const std::optional<StateId> id = projection.firstIn(cell);
    if (!id && projection.isFlat())
        return lines << say(whyNotMet(*scene.solution, {.amounts = projection.stateOf(cell)}));
    if (!id)
        return lines << (scene.solution->isFinished()
                             ? Tr::tr("No state that the search reaches has these amounts.")
                             : Tr::tr("No state found so far has these amounts."));

    if (!projection.isFlat())
        lines << Tr::tr("States here: %1. The first is %2.")
                     .arg(numberText(projection.countIn(cell)) + moreToCome(scene.trace()),
                          nameOf(scene, *id));
    if (*id == 0)
        return lines << Tr::tr("Layer 0: the start");
    lines << Tr::tr("Layer %1: %2 from %3")
                 .arg(numberText(scene.trace().layerOf(*id)), moveInto(scene, *id),
                      nameOf(scene, scene.trace().parent(*id)));
    if (scene.moment.statusOf(*id) == Status::Unseen)
        lines << Tr::tr("The search has not come this far yet.");
    return lines;
}

} // namespace decant
