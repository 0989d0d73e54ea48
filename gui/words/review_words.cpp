#include "gui/words/review_words.h"

#include "gui/model/check/visit_map.h"
#include "gui/model/translate.h"

namespace decant {
namespace {

QString howItIsMissed(const Scene& scene, const std::vector<Step>& way) {
    const QString parent = stateName(way[way.size() - 2].state, scene.puzzle());
    return (way.back().number == 1 ? Tr::tr("Every search begins at %1, and %2 from there leads to %3.")
                                   : Tr::tr("It visits %1, and %2 from there leads to %3."))
        .arg(parent, say(moveName(way.back().move)), stateName(way.back().state, scene.puzzle()));
}

QString visitSentence(std::optional<std::int64_t> moves) {
    return moves ? Tr::tr("Your program visits it, and counts %1.").arg(say(movesText(*moves)))
                 : Tr::tr("Your program visits it.");
}

} // namespace

QString reviewTitle(const Scene& scene) {
    const VisitMap& review = *scene.review();
    if (!review.fault())
        return Tr::tr("States that your program prints: %1").arg(numberText(review.printedCount()));
    const QString state = stateName(review.fault()->state, scene.puzzle());
    if (review.isFaultMissed())
        return Tr::tr("Your program never visits %1").arg(state);
    if (review.cause()->tag == Cause::Tag::Late)
        return Tr::tr("Your program reaches %1 too late").arg(state);
    return (review.faultId() ? Tr::tr("Your program reaches %1 too soon")
                             : Tr::tr("Your program should not reach %1"))
        .arg(state);
}

QString reviewCaption(const Scene& scene) {
    const VisitMap& review = *scene.review();
    if (!review.fault())
        return Tr::tr("Decant finds no fault in the states that it has printed.");
    const Cause& cause = *review.cause();
    return review.isFaultMissed() && cause.way.size() > 1 ? howItIsMissed(scene, cause.way)
                                                          : say(cause.sentence);
}

QString faultName(const Scene& scene) {
    const VisitMap& review = *scene.review();
    if (review.isFaultMissed())
        return Tr::tr("missed");
    if (review.cause()->tag == Cause::Tag::Late)
        return Tr::tr("reached too late");
    return review.faultId() ? Tr::tr("reached too soon") : Tr::tr("impossible");
}

QStringList describeVisit(const Scene& scene, const State& state, std::optional<StateId> id) {
    const VisitMap& review = *scene.review();
    if (id == 0)
        return {Tr::tr("Every search begins here.")};
    if (id) {
        return {review.visits(*id) ? visitSentence(review.movesTo(*id))
                                   : Tr::tr("Your program does not print it."),
                Tr::tr("The right search reaches it in %1.").arg(say(movesText(scene.trace().layerOf(*id))))};
    }
    const QString never = Tr::tr("The right search never reaches it.");
    if (review.fault() && review.fault()->state == state)
        return {visitSentence(review.fault()->moves), never};
    const auto stray = std::ranges::find(review.strays(), state, &Visit::state);
    return stray != review.strays().end() ? QStringList{visitSentence(stray->moves), never}
                                          : QStringList{never};
}

} // namespace decant
