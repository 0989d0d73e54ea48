#include "gui/words/cell_words.h"

#include "gui/model/translate.h"
#include "gui/words/narration.h"
#include "gui/words/review_words.h"
#include "gui/words/search_words.h"
#include "solver/questions/explanation.h"

namespace decant {
namespace {

/// How the search comes to a state, at this step or, if it has not yet, in the end.
QStringList describeWayTo(const Scene& scene, StateId id) {
    if (id == 0)
        return {originOf(scene, 0)};
    const Trace& trace = scene.trace();
    const bool isSeen = scene.moment.statusOf(id) != Status::Unseen;
    const WayId way = isSeen ? scene.moment.wayTo(id) : trace.wayTo(id);
    QStringList lines{originOf(scene, way)};
    if (weighsWater(trace.strategy()))
        lines << Tr::tr("This way has %1.").arg(priceInWords(trace, way));
    if (!isSeen)
        lines << Tr::tr("The search has not come this far yet.");
    return lines;
}

} // namespace

QString originOf(const Scene& scene, WayId number) {
    if (number == 0)
        return Tr::tr("Layer 0: the start");
    const Trace& trace = scene.trace();
    const Way way = trace.way(number);
    const std::optional<Move> move =
        moveBetween(scene.puzzle(), trace.state(way.parent), trace.state(way.state));
    return Tr::tr("Layer %1: %2 from %3")
        .arg(numberText(way.layer), say(moveName(move)), stateName(scene, way.parent));
}

QStringList describeCell(const Scene& scene, Cell cell) {
    const Projection& projection = *scene.projection;
    const Axes axes = projection.axes();
    QStringList lines{projection.isFlat() ? stateName(projection.stateOf(cell), scene.puzzle())
                                          : QString("%1 = %2, %3 = %4")
                                                .arg(jugLetter(axes.x), numberText(cell.x), jugLetter(axes.y),
                                                     numberText(cell.y))};
    if (scene.review() != nullptr)
        return lines + describeVisit(scene, projection.stateOf(cell), projection.firstIn(cell));
    if (!scene.shows().search)
        return lines;
    const std::optional<StateId> id = projection.firstIn(cell);
    if (!scene.shows().future && !(id && scene.knows(*id)))
        return lines << Tr::tr("Not seen so far.");
    if (!scene.shows().future && !projection.isFlat())
        return (lines << Tr::tr("The first state seen here is %1.").arg(stateName(scene, *id))) +
               describeWayTo(scene, *id);
    if (!id && projection.isFlat())
        return lines << say(whyNotMet(*scene.solution, {.amounts = projection.stateOf(cell)}));
    if (!id)
        return lines << (scene.solution->isFinished()
                             ? Tr::tr("No state that the search reaches has these amounts.")
                             : Tr::tr("No state found so far has these amounts."));

    if (!projection.isFlat())
        lines << Tr::tr("States here: %1. The first is %2.")
                     .arg(numberText(projection.countIn(cell)) + moreToCome(scene.trace()),
                          stateName(scene, *id));
    return lines + describeWayTo(scene, *id);
}

} // namespace decant
