#include "gui/pictures/grid/grid_legend.h"

#include "gui/model/check/visit_map.h"
#include "gui/model/translate.h"
#include "gui/pictures/grid/arrows.h"
#include "gui/words/review_words.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

/// What a legend may or may not need, by the zoom, the step and the selection.
struct Extras {
    bool discs;
    bool share;
    bool counts;
    bool earlierMoves;
    bool selection;
    std::optional<std::int64_t> pathArrows; ///< None for the longest wording.
};

void addGoals(std::vector<LegendEntry>& entries, const std::vector<GoalMark>& goals) {
    for (const GoalMark& goal : goals) {
        if (entries.back().mark == goal.mark)
            entries.back().label = Tr::tr("%1 or %2").arg(entries.back().label, goal.label);
        else
            entries.push_back({goal.mark, goal.label});
    }
}

LegendEntry routeEntry(const QString& name, std::optional<std::int64_t> drawn, std::int64_t moves) {
    if (drawn == moves)
        return {Mark::Path, name};
    return {Mark::Path,
            Tr::tr("%1 (%2 of %3 moves)").arg(name, numberText(drawn.value_or(moves)), numberText(moves))};
}

QString seenLabel(const Scene& scene, const Extras& extras) {
    if (extras.share)
        return Tr::tr("share seen");
    if (!scene.trace().goesByLayers() &&
        scene.projection->isFlat()) // its colours go by turn, not by that number
        return weighsWater(scene.trace().strategy()) ? Tr::tr("taken (water so far; later is darker)")
                                                     : Tr::tr("taken (its layer; later is darker)");
    if (weighsWater(scene.trace().strategy()))
        return Tr::tr("seen (water to its first state)");
    if (scene.projection->isFlat())
        return Tr::tr("seen (its layer)");
    return scene.trace().goesByLayers() ? Tr::tr("seen (first layer)")
                                        : Tr::tr("seen (layer of its first state)");
}

void addFault(std::vector<LegendEntry>& entries, const Scene& scene, std::optional<std::int64_t> pathArrows) {
    const VisitMap& review = *scene.review();
    if (scene.projection->holds(review.fault()->state))
        entries.push_back({review.isFaultMissed() ? Mark::Missed : Mark::Faulty, faultName(scene)});
    const std::vector<Step>& way = review.cause()->way;
    const int moves = way.empty() ? 0 : way.back().number;
    const int missed = review.isFaultMissed() && moves > 0 ? 1 : 0;
    if (missed > 0)
        entries.push_back({Mark::MissedMove, Tr::tr("the move to it")});
    if (moves > missed)
        entries.push_back(routeEntry(Tr::tr("the right way there"),
                                     pathArrows ? std::optional(*pathArrows + missed) : pathArrows, moves));
}

std::vector<LegendEntry> entriesOfReview(const GridLayout& layout, const Extras& extras) {
    const VisitMap& review = *layout.scene.review();
    std::vector<LegendEntry> entries{
        {Mark::VisitedBand, Tr::tr("your program visits these (wider for more)")},
        {Mark::UnvisitedBand, Tr::tr("not printed")}};
    if (extras.discs) {
        entries = {{Mark::Visited, review.mostMoves()
                                       ? Tr::tr("your program visits it (its own count of moves)")
                                       : Tr::tr("your program visits it")},
                   {Mark::Unseen, Tr::tr("not printed")}};
    }
    if (review.fault())
        addFault(entries, layout.scene, extras.pathArrows);
    if (std::ranges::any_of(review.strays(), [&](const Visit& stray) {
            return layout.scene.projection->holds(stray.state);
        })) {
        entries.push_back({Mark::Stray, review.strayCount() > VisitMap::mostStrays
                                            ? Tr::tr("impossible too (only some shown)")
                                            : Tr::tr("impossible too")});
    }
    addGoals(entries, layout.goals);
    return entries;
}

std::vector<LegendEntry> entriesOf(const GridLayout& layout, const Extras& extras) {
    const Scene& scene = layout.scene;
    if (scene.review() != nullptr)
        return entriesOfReview(layout, extras);
    const Strategy strategy = scene.trace().strategy();
    std::vector<LegendEntry> entries;
    const auto addIf = [&](bool isNeeded, Mark mark, const QString& label) {
        if (isNeeded)
            entries.push_back({mark, label});
    };
    if (const Playing* game = scene.game()) {
        entries = {{Mark::Queued, Tr::tr("you")}, {Mark::Visited, Tr::tr("where you were (move number)")}};
        addGoals(entries, layout.goals);
        entries.push_back(routeEntry(Tr::tr("your trail"), extras.pathArrows, game->moveCount()));
        return entries;
    }
    entries = {{Mark::Seen, seenLabel(scene, extras)}, {Mark::Queued, waitingName(strategy)}};
    addIf(scene.shows().future, extras.discs ? Mark::Unseen : Mark::UnseenPatch,
          scene.trace().isFinished() ? Tr::tr("not seen yet") : Tr::tr("not seen yet (only some shown)"));
    addGoals(entries, layout.goals);
    addIf(!scene.projection->isFlat(), Mark::QueuedBehind, Tr::tr("holds a waiting state"));
    addIf(scene.quiz() != nullptr && scene.projection->isFlat(), Mark::QueuedBehind, Tr::tr("named by you"));
    addIf(extras.counts, Mark::Count, Tr::tr("states in the cell"));
    addIf(layout.framesCurrent(), Mark::Current, Tr::tr("just taken"));
    entries.push_back({Mark::NewMove, Tr::tr("new move")});
    addIf(extras.earlierMoves, Mark::EarlierMove, Tr::tr("earlier move"));
    addIf(scene.stepSize != StepSize::ByLayer, Mark::RepeatedMove,
          resultName(Attempt::Result::AlreadySeen, strategy));
    addIf(extras.selection, Mark::Selected, Tr::tr("selected"));
    if (const Path* path = extras.pathArrows ? scene.path.get() : scene.selected.path.get())
        entries.push_back(routeEntry(pathName(strategy), extras.pathArrows, path->moveCount()));
    return entries;
}

} // namespace

std::vector<LegendEntry> legendOf(const GridLayout& layout) {
    return entriesOf(layout, {.discs = layout.detail == Detail::Discs,
                              .share = layout.detail == Detail::Bands && layout.view.pitch() < 2,
                              .counts = layout.showsCounts(),
                              .earlierMoves = layout.showsEarlierMoves(),
                              .selection = layout.framedSelection().has_value(),
                              .pathArrows = std::ranges::count(arrowsOf(layout), Mark::Path, &Arrow::mark)});
}

std::vector<LegendEntry> longestLegendOf(const GridLayout& layout) {
    const bool isFlat = layout.scene.projection->isFlat();
    return entriesOf(layout, {.discs = true,
                              .share = false,
                              .counts = !isFlat,
                              .earlierMoves = isFlat || layout.showsEarlierMoves(),
                              .selection = true,
                              .pathArrows = std::nullopt});
}

} // namespace decant
