#include "gui/pictures/grid/arrows.h"

#include "gui/model/check/visit_map.h"

#include <map>

namespace decant {
namespace {

constexpr StateId mostTreeArrows = 120;
constexpr StateId mostNewArrows = 16;
constexpr int mostBoldArrows = 24;
constexpr double shortestArrow = 9;

double lengthOf(const GridLayout& layout, const Arrow& arrow) {
    return QLineF(layout.view.toPixel(arrow.from), layout.view.toPixel(arrow.to)).length();
}

/// Its arrows are few cells long, so it can afford more of them.
bool isSmallGrid(const GridLayout& layout) {
    return layout.view.radius() >= 9 * layout.view.camera().zoom;
}

/// Where earlier moves of a route are left out, it fades away towards them.
double opacityAlong(std::size_t move, std::size_t moveCount, bool isCutShort) {
    return isCutShort ? 0.12 + 0.88 * static_cast<double>(move) / static_cast<double>(moveCount) : 1;
}

std::vector<Arrow> trailOf(const Scene& scene) {
    const std::span<const State> whole = scene.game()->trail;
    const std::span<const State> shown = whole.last(std::min<std::size_t>(whole.size(), mostBoldArrows + 1));
    std::vector<Arrow> arrows;
    for (std::size_t n = 1; n < shown.size(); ++n) {
        arrows.push_back({Mark::Path, scene.projection->cellOf(shown[n - 1]),
                          scene.projection->cellOf(shown[n]),
                          opacityAlong(n, shown.size() - 1, shown.size() < whole.size())});
    }
    return arrows;
}

/// A program tells no parents, so the only arrows are those of the right way to its fault.
std::vector<Arrow> wayToFault(const Scene& scene) {
    const VisitMap& review = *scene.review();
    std::vector<Arrow> arrows;
    if (!review.fault())
        return arrows;
    const std::vector<Step>& way = review.cause()->way;
    for (std::size_t n = 1; n < way.size(); ++n) {
        arrows.push_back({review.isFaultMissed() && n + 1 == way.size() ? Mark::MissedMove : Mark::Path,
                          scene.projection->cellOf(way[n - 1].state), scene.projection->cellOf(way[n].state),
                          opacityAlong(n, way.size() - 1, way.front().number > 0)});
    }
    return arrows;
}

/// The last states of the path that the search has seen.
std::vector<StateId> pathTail(const GridLayout& layout) {
    const Scene& scene = layout.scene;
    if (!scene.path)
        return {};
    const int last = scene.lastPathRowMade();
    int length = isSmallGrid(layout) ? mostBoldArrows : mostBoldArrows / 2;
    if (layout.hasHairlines()) // these are cheap
        length = mostBoldArrows;
    else if (!layout.numbersStates() && scene.path->moveCount() > length) // and these are long
        length = mostBoldArrows / 4;
    return scene.path->ids(std::max(0, last - length), last);
}

std::vector<Arrow> movesOfSearch(const GridLayout& layout) {
    const Scene& scene = layout.scene;
    const Moment& moment = scene.moment;
    std::map<StateId, Arrow> into; // a later kind of arrow takes the place of an earlier one
    const auto add = [&](Mark mark, WayId number, double opacity) {
        const Way way =
            scene.trace().way(number); // and a later way takes the place of the one that it replaced
        into[way.state] = {mark, scene.cellOf(way.parent), scene.cellOf(way.state), opacity};
    };
    const WayRange added = moment.added();
    if (layout.showsEarlierMoves()) {
        const WayId tail = isSmallGrid(layout) ? mostTreeArrows : mostTreeArrows / 4;
        const WayId first = std::max(1, added.first - tail);
        for (WayId way = first; way < added.first; ++way)
            add(Mark::EarlierMove, way, first == 1 ? 1 : 0.1 + 0.7 * (way - first) / tail);
    }
    for (WayId way = std::max(1, added.first); way < added.end && added.size() <= mostNewArrows; ++way)
        add(Mark::NewMove, way, 1);
    const std::vector<StateId> path = pathTail(layout);
    for (std::size_t n = 1; n < path.size(); ++n)
        add(Mark::Path, scene.trace().wayTo(path[n]), opacityAlong(n, path.size() - 1, path.front() != 0));

    std::vector<Arrow> arrows;
    arrows.reserve(into.size());
    for (const auto& entry : into)
        arrows.push_back(entry.second);
    for (const Attempt& attempt : moment.attempts) {
        if (attempt.result == Attempt::Result::AlreadySeen && moment.attempts.size() <= mostNewArrows)
            arrows.push_back(
                {Mark::RepeatedMove, scene.cellOf(*moment.current), scene.projection->cellOf(attempt.next)});
    }
    return arrows;
}

/// Where cells hold many states, many moves join the same two cells. One arrow stands for them, unless they
/// are the path's.
std::vector<Arrow> withoutTwins(const std::vector<Arrow>& arrows) {
    std::vector<Arrow> kept;
    for (const Arrow& arrow : arrows) {
        const auto twin = std::ranges::find_if(
            kept, [&](const Arrow& other) { return other.from == arrow.from && other.to == arrow.to; });
        if (twin == kept.end() || (twin->mark == Mark::Path && arrow.mark == Mark::Path))
            kept.push_back(arrow);
        else if (arrow.mark > twin->mark)
            *twin = arrow;
    }
    return kept;
}

} // namespace

double arrowGapOf(const GridLayout& layout, const Arrow& arrow) {
    double gap = layout.detail == Detail::Discs ? layout.view.radius() + 2.5 : 0;
    if (arrow.mark == Mark::MissedMove)
        gap = layout.view.markRadius() + 2.5;
    return std::clamp((lengthOf(layout, arrow) - shortestArrow) / 2, 0.0, gap);
}

std::vector<Arrow> arrowsOf(const GridLayout& layout) {
    std::vector<Arrow> arrows;
    if (layout.scene.game() != nullptr)
        arrows = trailOf(layout.scene);
    else if (layout.scene.review() != nullptr)
        arrows = wayToFault(layout.scene);
    else
        arrows = movesOfSearch(layout);
    if (!layout.scene.projection->isFlat())
        arrows = withoutTwins(arrows);
    std::erase_if(arrows, [&](const Arrow& arrow) {
        return lengthOf(layout, arrow) <
               (layout.detail == Detail::Discs ? layout.view.radius() + shortestArrow : 2);
    });
    return arrows;
}

} // namespace decant
