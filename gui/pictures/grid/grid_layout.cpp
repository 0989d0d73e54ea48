#include "gui/pictures/grid/grid_layout.h"

namespace decant {
namespace {

/// Of a sparse or a flat grid; of a flat one, perhaps too many.
std::int64_t discsInView(const Scene& scene, const Viewport& view) {
    std::int64_t cells = 0;
    if (scene.projection->isSparse()) {
        scene.projection->forEachIn(view.visible(), [&](Cell, StateId) { ++cells; });
        return cells;
    }
    for (const Strip& edge : scene.projection->border()) {
        const auto [from, to] = edge.clippedTo(view.visible());
        cells += std::max<std::int64_t>(0, to - from + 1);
    }
    return std::min<std::int64_t>(cells, scene.trace().size());
}

Detail detailOf(const Scene& scene, const Viewport& view) {
    constexpr int mostDiscs = 280;
    constexpr int fewStates = 64;
    constexpr double leastPitch = 4.5;
    const bool isSparse = scene.projection->isSparse();
    if (!isSparse && !scene.projection->isFlat())
        return view.cellsInView() <= mostDiscs ? Detail::Discs : Detail::Tiles;
    if (scene.trace().size() <= fewStates ||
        (view.pitch() >= leastPitch && discsInView(scene, view) <= mostDiscs))
        return Detail::Discs;
    return isSparse ? Detail::Tiles : Detail::Bands;
}

} // namespace

GridLayout::GridLayout(const Scene& shown, const Viewport& viewport)
    : scene(shown), view(viewport), detail(detailOf(shown, viewport)), goals(goalMarksOf(shown)) {}

std::vector<std::pair<StateId, Cell>> GridLayout::visibleStates() const {
    std::vector<std::pair<StateId, Cell>> states;
    scene.projection->forEachIn(view.visible(),
                                [&](Cell cell, StateId id) { states.emplace_back(id, cell); });
    const auto byId = [](const auto& a, const auto& b) { return a.first < b.first; };
    std::sort(states.begin(), states.end(), byId);
    states.erase(std::unique(states.begin(), states.end()), states.end());
    return states;
}

bool GridLayout::showsEarlierMoves() const {
    if (scene.projection->isFlat())
        return detail == Detail::Discs || !scene.path;
    return scene.knownTrace().size() <= 60;
}

bool GridLayout::numbersStates() const {
    return detail == Detail::Discs ||
           (detail == Detail::Tiles && view.pitch() >= 17 && view.cellsInView() <= 900);
}

bool GridLayout::framesCurrent() const {
    return scene.stepSize != StepSize::ByLayer ||
           (scene.shows().future && scene.solution->decidingState != scene.solution->answerState);
}

bool GridLayout::showsCounts() const {
    return detail == Detail::Discs && !scene.projection->isFlat() && view.pitch() >= 44 &&
           scene.shows().future;
}

bool GridLayout::marksQueue() const {
    return scene.moment.frontier().size() <= 60;
}

bool GridLayout::enlargesQueue() const {
    return marksQueue() && (detail == Detail::Bands || view.pitch() < 12);
}

std::optional<StateId> GridLayout::framedSelection() const {
    const bool hasRing = std::ranges::count(goals, Mark::GoalRing, &GoalMark::mark) > 0;
    return hasRing && scene.selection() == scene.solution->answerState ? std::nullopt : scene.selection();
}

std::span<const State> GridLayout::shownTrail() const {
    const std::span<const State> trail = scene.game()->trail;
    return trail.last(std::min<std::size_t>(trail.size(), 150));
}

} // namespace decant
