#include "gui/pictures/tree/tree_layout.h"

#include "gui/model/check/visit_map.h"

#include <cmath>

namespace decant {
namespace {

/// A few of a slot's ways that are there: all of a small group's, and an even sample of a large one's.
std::vector<WayId> someOf(const Scene& scene, const PlacedRow& row, const Slot& slot) {
    const std::int64_t count = std::min(slot.span.size(), 12);
    std::vector<WayId> ways;
    for (int n = 0; n < count; ++n) {
        const int index = slot.span.first + static_cast<int>(n * std::int64_t{slot.span.size()} / count);
        const WayId way = scene.tree->wayAt(row.layer, index);
        if (row.holds(slot, index) && isThere(scene.tree->standingOf(way, scene.moment)))
            ways.push_back(way);
    }
    return ways;
}

Census censusOf(const Scene& scene, const PlacedRow& row, const Slot& slot) {
    const Census all = scene.tree->censusOf(row.layer, slot.span, scene.moment);
    if (!row.onPath || !slot.span.contains(*row.onPath) || slot.span.size() == 1)
        return all;
    const Census pinned = scene.tree->censusOf(row.layer, {*row.onPath, *row.onPath + 1}, scene.moment);
    return {all.states - pinned.states, all.waiting - pinned.waiting};
}

/// Those that should not be lost in a group, the most wanted first.
std::vector<WayId> waysToShow(const Scene& scene) {
    std::vector<WayId> ways;
    for (const std::optional<StateId> id : {scene.moment.current, scene.selection()}) {
        if (id && scene.moment.statusOf(*id) != Status::Unseen)
            ways.push_back(scene.moment.wayTo(*id));
    }
    for (const Attempt& attempt : scene.moment.attempts) {
        if (attempt.replaced)
            ways.insert(ways.end(), {*attempt.way, *attempt.replaced});
    }
    return ways;
}

std::optional<WayId> faceOf(const Scene& scene, const PlacedRow& row, const Slot& slot,
                            const Census& census) {
    const TreeRows& tree = *scene.tree;
    if (slot.span.size() == 1) {
        const WayId way = tree.wayAt(row.layer, slot.span.first);
        return tree.standingOf(way, scene.moment) == Standing::Absent ? std::nullopt : std::optional(way);
    }
    for (const WayId way : waysToShow(scene)) {
        if (tree.layerOf(way) == row.layer && row.holds(slot, tree.indexOf(way, row.layer)))
            return way;
    }
    const std::vector<WayId> alone = census.states == 1 ? someOf(scene, row, slot) : std::vector<WayId>();
    return alone.empty() ? std::nullopt : std::optional(alone.front());
}

Mark markOfVisit(const VisitMap& review, StateId id) {
    if (id == review.faultId())
        return review.isFaultMissed() ? Mark::MissedNode : Mark::FaultyNode;
    return review.visits(id) ? Mark::TakenNode : Mark::UnvisitedNode;
}

Mark markOf(const Scene& scene, WayId way) {
    if (scene.review() != nullptr)
        return markOfVisit(*scene.review(), scene.tree->stateOf(way));
    switch (scene.tree->standingOf(way, scene.moment)) {
    case Standing::Replaced: return Mark::ReplacedNode;
    case Standing::Waiting: return Mark::WaitingNode;
    default: return scene.tree->stateOf(way) == scene.moment.current ? Mark::CurrentNode : Mark::TakenNode;
    }
}

/// The edges into one node follow each other.
bool isDrawn(const std::vector<TreeEdge>& edges, const TreeEdge& edge) {
    for (auto other = edges.rbegin(); other != edges.rend() && other->to == edge.to; ++other) {
        if (other->from == edge.from && other->mark == edge.mark)
            return true;
    }
    return false;
}

Mark edgeMarkOf(const Scene& scene, WayId way) {
    return scene.shows().search && way >= scene.moment.added().first ? Mark::NewMove : Mark::EarlierMove;
}

} // namespace

TreeLayout::TreeLayout(const Scene& shown, const QRectF& area, Typeface face, const Camera& camera)
    : scene(shown), places(shown, area, face, camera), rows(places.rowsOf(places.inSight())) {
    for (const PlacedRow& row : rows) {
        for (const Slot& slot : row.places)
            addNode(row, slot);
    }
    addAttempts();
    addImpossibleState();
    std::ranges::stable_sort(edges, {}, &TreeEdge::mark);
}

void TreeLayout::addNode(const PlacedRow& row, const Slot& slot) {
    const Census census = censusOf(scene, row, slot);
    const std::optional<WayId> face = faceOf(scene, row, slot, census);
    if (!face && census.states == 0)
        return;
    const Mark asGroup = census.waiting > 0 ? Mark::WaitingGroup : Mark::Group;
    nodes.push_back({row.layer, slot, face ? markOf(scene, *face) : asGroup, face, census});
    const Mark onPath = nodes.back().mark == Mark::MissedNode ? Mark::MissedMove : Mark::Path;
    if (face && row.layer > 0)
        addEdge(*face, nodes.back(), slot.span.first == row.onPath ? onPath : edgeMarkOf(scene, *face));
    if (!face)
        addGroupEdges(row, nodes.back());
}

void TreeLayout::addEdge(WayId way, const TreeNode& node, Mark mark) {
    const TreeRows& tree = *scene.tree;
    const WayId parent = tree.parentOf(way);
    TreeEdge edge{mark, std::nullopt, node.slot.box, std::nullopt};
    if (const PlacedRow* above = rowOf(node.layer - 1))
        edge.from = above->slotOf(tree.indexOf(parent, above->layer)).box;
    if (node.face) {
        edge.move = moveBetween(scene.puzzle(), scene.trace().state(tree.stateOf(parent)),
                                scene.trace().state(tree.stateOf(way)));
    } else if (isDrawn(edges, edge)) {
        return;
    }
    edges.push_back(edge);
}

void TreeLayout::addGroupEdges(const PlacedRow& row, const TreeNode& node) {
    // A whole layer is new at once, and would be a tangle in bold.
    for (const WayId way : someOf(scene, row, node.slot))
        addEdge(way, node, Mark::EarlierMove);
    const WayRange added = scene.moment.added();
    for (WayId way = added.first; !scene.moment.attempts.empty() && way < added.end; ++way) {
        if (scene.tree->layerOf(way) == row.layer &&
            row.holds(node.slot, scene.tree->indexOf(way, row.layer)))
            addEdge(way, node, Mark::NewMove);
    }
}

void TreeLayout::addAttempts() {
    const bool hasTray =
        !places.metrics().tray.isEmpty(); // without one, the little room is for the last step
    std::vector<Attempt> attempts = hasTray ? scene.moment.earlierAttempts : std::vector<Attempt>();
    attempts.insert(attempts.end(), scene.moment.attempts.begin(), scene.moment.attempts.end());
    if (attempts.empty())
        return;
    const WayId current = scene.moment.wayTo(*scene.moment.current);
    const int layer = scene.tree->layerOf(current);
    const TreeNode* from = nodeAt(layer, scene.tree->indexOf(current, layer));
    const PlacedRow* below = rowOf(layer + 1);
    const bool isInRows = places.metrics().hasGhosts && from != nullptr && below != nullptr;
    for (const Attempt& attempt : attempts) {
        const bool isRepeat = attempt.result == Attempt::Result::AlreadySeen;
        const std::optional<QRectF> box =
            isInRows && isRepeat ? freeBoxNear(from->slot.box.center().x(), *below) : std::nullopt;
        if (box) {
            ghosts.push_back({*box, attempt.next});
            edges.push_back({Mark::RepeatedMove, from->slot.box, *box, attempt.move});
        } else if (hasTray &&
                   (!places.metrics().hasGhosts || isRepeat || attempt.result == Attempt::Result::NoChange)) {
            inTray.push_back(attempt);
        }
    }
}

void TreeLayout::addImpossibleState() {
    const VisitMap* review = scene.review();
    if (review == nullptr || !review->fault() || review->faultId() || rowOf(0) == nullptr)
        return;
    const TreeMetrics& metrics = places.metrics();
    const QRectF box = places.boxAt(metrics.left + metrics.width - metrics.pill.width() / 2, 0);
    ghosts.push_back({box.translated(0, metrics.rowHeight / 2), review->fault()->state, Mark::FaultyNode});
}

std::optional<QRectF> TreeLayout::freeBoxNear(double x, const PlacedRow& row) const {
    const TreeMetrics& metrics = places.metrics();
    const double pitch =
        metrics.columnWidth * std::clamp(metrics.columns / (scene.tree->width() + 5.0), 1.0, 1.3) + 2;
    std::vector<double> taken;
    for (const Slot& slot : row.places)
        taken.push_back(slot.box.center().x());
    for (const Ghost& ghost : ghosts)
        taken.push_back(ghost.box.center().x());
    std::optional<double> best;
    const auto consider = [&](double candidate) {
        const bool isFree = std::abs(candidate - metrics.left - metrics.width / 2) <=
                                (metrics.width - metrics.pill.width()) / 2 &&
                            std::ranges::none_of(
                                taken, [&](double other) { return std::abs(other - candidate) < pitch - 1; });
        // An arrow that passed another parent's child would seem to tangle with that one's.
        const bool passesAnother = std::ranges::any_of(nodes, [&](const TreeNode& node) {
            const double there = node.slot.box.center().x();
            return node.layer == row.layer && (there - x) * (there - candidate) < 0 &&
                   (!node.face || scene.trace().way(*node.face).parent != scene.moment.current);
        });
        if (isFree && !passesAnother && (!best || std::abs(candidate - x) < std::abs(*best - x)))
            best = candidate;
    };
    consider(x);
    for (const double other : taken) {
        consider(other - pitch);
        consider(other + pitch);
    }
    return best ? std::optional(places.boxAt(*best, row.layer)) : std::nullopt;
}

const PlacedRow* TreeLayout::rowOf(int layer) const {
    return places.inSight().contains(layer) ? &rows[layer - rows.front().layer] : nullptr;
}

const TreeNode* TreeLayout::nodeAt(int layer, int index) const {
    const auto node = std::ranges::find_if(nodes, [&](const TreeNode& each) {
        return each.layer == layer && rowOf(layer)->holds(each.slot, index);
    });
    return node != nodes.end() ? &*node : nullptr;
}

QRectF TreeLayout::closerOf(int layer) const {
    const QRectF band = places.bandOf(layer);
    return {band.left() + 2, band.top() - 12, places.metrics().isNarrow ? 20.0 : 56.0, 18};
}

} // namespace decant
