#include "gui/pictures/tree/tree_words.h"

#include "gui/model/check/visit_map.h"
#include "gui/model/translate.h"
#include "gui/words/cell_words.h"
#include "gui/words/review_words.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

/// Of an answer's state that is not a goal, such as the closest total.
QString ownNameOfAnswer(const Scene& scene) {
    const Solution& solution = *scene.solution;
    if (!scene.shows().answer || !solution.answerState ||
        scene.task().isGoal(scene.trace().state(*solution.answerState)))
        return {};
    return answerStateName(solution);
}

std::vector<LegendEntry> entriesOfReview(const Scene& scene, bool hasGroups) {
    const VisitMap& review = *scene.review();
    std::vector<LegendEntry> entries{{Mark::TakenNode, Tr::tr("your program visits it")}};
    const auto addIf = [&](bool isNeeded, Mark mark, const QString& label) {
        if (isNeeded)
            entries.push_back({mark, label});
    };
    addIf(hasNumbersBeside(scene), Mark::Water, Tr::tr("its own count of moves"));
    entries.push_back({Mark::UnvisitedNode, Tr::tr("not printed")});
    if (review.fault())
        entries.push_back({review.isFaultMissed() ? Mark::MissedNode : Mark::FaultyNode, faultName(scene)});
    addIf(review.isFaultMissed(), Mark::MissedMove, Tr::tr("the move to it"));
    addIf(review.faultId().has_value(), Mark::Path, Tr::tr("the right way there"));
    entries.push_back({Mark::EarlierMove, Tr::tr("moves and layers of the right search")});
    addIf(hasGroups, Mark::Group, Tr::tr("group, or + the rest of it"));
    return entries;
}

std::vector<LegendEntry> entriesOf(const Scene& scene, bool hasGroups, bool hasPath) {
    if (scene.review() != nullptr)
        return entriesOfReview(scene, hasGroups);
    const Strategy strategy = scene.trace().strategy();
    std::vector<LegendEntry> entries{{Mark::TakenNode, Tr::tr("taken")},
                                     {Mark::WaitingNode, waitingName(strategy)},
                                     {Mark::CurrentNode, Tr::tr("just taken")}};
    const auto addIf = [&](bool isNeeded, Mark mark, const QString& label) {
        if (isNeeded)
            entries.push_back({mark, label});
    };
    const QString answer = ownNameOfAnswer(scene);
    addIf(scene.stepSize != StepSize::ByLayer, Mark::RepeatedNode,
          resultName(Attempt::Result::AlreadySeen, strategy));
    addIf(!scene.trace().goesByLayers(), Mark::ReplacedNode, Tr::tr("replaced"));
    addIf(weighsWater(strategy), Mark::Water,
          strategy == Strategy::AStar ? Tr::tr("water so far + estimate") : Tr::tr("water so far"));
    addIf(hasGroups, Mark::Group, Tr::tr("group, or + the rest of it"));
    addIf(hasGroups, Mark::WaitingGroup, Tr::tr("group with waiting states"));
    addIf(scene.solution->answer != unreachable || !scene.shows().answer, Mark::GoalNode,
          answer.isEmpty() ? Tr::tr("goal") : answer);
    entries.push_back({Mark::NewMove, Tr::tr("new move")});
    entries.push_back({Mark::EarlierMove, hasGroups ? Tr::tr("move") : Tr::tr("earlier move")});
    addIf(hasPath, Mark::SelectedNode, Tr::tr("selected"));
    addIf(hasPath, Mark::Path, pathName(strategy));
    return entries;
}

QString statusSentence(const Scene& scene, WayId way) {
    switch (scene.tree->standingOf(way, scene.moment)) {
    case Standing::Absent: return Tr::tr("The search has not come this far yet.");
    case Standing::Replaced: return Tr::tr("This step gave the state another parent.");
    case Standing::Waiting: return Tr::tr("It is waiting to be taken.");
    case Standing::Taken: break;
    }
    return scene.tree->stateOf(way) == scene.moment.current ? Tr::tr("It has just been taken.")
                                                            : Tr::tr("It has been taken.");
}

} // namespace

QString shortMoveName(Move move) {
    return move.isFill() || move.isEmpty() ? say(moveName(move))
                                           : jugLetter(move.from) + " → " + jugLetter(move.to);
}

bool hasNumbersBeside(const Scene& scene) {
    return scene.review() != nullptr ? scene.review()->mostMoves().has_value()
                                     : weighsWater(scene.trace().strategy());
}

QString numberBeside(const Scene& scene, WayId way) {
    if (scene.review() == nullptr)
        return priceText(scene.trace(), way).remove(u' ');
    const std::optional<std::int64_t> moves = scene.review()->movesTo(scene.tree->stateOf(way));
    return moves ? numberText(*moves) : QString();
}

QString widestNumberBeside(const Scene& scene) {
    if (scene.review() != nullptr)
        return numberText(*scene.review()->mostMoves());
    const QString water = numberText(scene.tree->mostWater());
    return scene.trace().strategy() == Strategy::AStar
               ? water + "+" + numberText(std::ranges::max(scene.puzzle().capacity))
               : water;
}

QString layerName(int layer) {
    return Tr::tr("Layer %1").arg(numberText(layer));
}

QString groupName(int states) {
    return states == 1 ? Tr::tr("1 state") : Tr::tr("%1 states").arg(numberText(states));
}

std::vector<Attempt::Result> resultsOf(const Trace& trace) {
    using Result = Attempt::Result;
    if (trace.goesByLayers())
        return {Result::New, Result::AlreadySeen, Result::NoChange};
    return {Result::New, Result::Better, Result::AlreadySeen, Result::NoChange};
}

bool isRinged(const Scene& scene, StateId id) {
    if (scene.review() != nullptr) // a pink ring would be taken for a fault
        return false;
    return scene.task().isGoal(scene.trace().state(id)) ||
           (id == scene.solution->answerState && !ownNameOfAnswer(scene).isEmpty());
}

std::vector<LegendEntry> treeLegend(const Scene& scene, bool hasGroups) {
    return entriesOf(scene, hasGroups, scene.path != nullptr);
}

std::vector<LegendEntry> longestTreeLegend(const Scene& scene) {
    return entriesOf(scene, scene.tree->width() > fewestColumns, true);
}

QStringList describeWay(const Scene& scene, WayId way) {
    const TreeRows& tree = *scene.tree;
    const State state = scene.trace().state(tree.stateOf(way));
    if (scene.review() != nullptr)
        return QStringList{stateName(state, scene.puzzle())} + describeVisit(scene, state, tree.stateOf(way));
    const QString price =
        weighsWater(scene.trace().strategy()) ? " · " + priceInWords(scene.trace(), way) : QString();
    return {stateName(state, scene.puzzle()) + price, originOf(scene, way), statusSentence(scene, way)};
}

QStringList describeGroup(const Scene& scene, int layer, const Census& census) {
    QStringList lines{Tr::tr("%1 in layer %2").arg(groupName(census.states), numberText(layer))};
    if (scene.shows().search)
        lines << Tr::tr("Taken: %1. Waiting: %2.")
                     .arg(numberText(census.states - census.waiting), numberText(census.waiting));
    return lines << Tr::tr("Click to open the group.");
}

} // namespace decant
