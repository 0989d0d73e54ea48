#include "solver/search/trace.h"

namespace decant {

int Trace::layerOf(StateId id) const {
    assert(id >= 0 && id < size());
    return goesByLayers() ? deepestLayerAt(id) : way(wayTo(id)).layer;
}

Way Trace::way(WayId way) const {
    assert(way >= 0 && way < wayCount());
    if (goesByLayers() || way == 0)
        return {way, way == 0 ? 0 : parent(way), deepestLayerAt(way)};
    const Ledger::Entry& entry = ledger_->entries[way];
    const Ledger::Taking& parent = ledger_->takings[entry.from];
    return {entry.state, parent.state, parent.layer + 1};
}

WayId Trace::wayTo(StateId id, WayId among) const {
    assert(id >= 0 && id < size() && among <= wayCount());
    if (goesByLayers())
        return id;
    if (const Turn turn = turnOf(id); turn != noTurn && ledger_->takings[turn].way < among)
        return ledger_->takings[turn].way;
    WayId way = ledger_->standings[id].firstWay;
    while (replacementOf(way).value_or(among) < among)
        way = *replacementOf(way);
    return way;
}

std::optional<WayId> Trace::replacementOf(WayId way) const {
    const WayId later = goesByLayers() ? 0 : ledger_->entries[way].replacedBy.load(std::memory_order_relaxed);
    return later != 0 && later < wayCount() ? std::optional(later) : std::nullopt;
}

std::optional<StateId> Trace::find(const State& state, Turn from) const {
    if (goesByLayers())
        return record_->states->find(state, from, size());
    for (Turn turn = from; turn < takenCount(); ++turn) {
        if (this->state(takenAt(turn)) == state)
            return takenAt(turn);
    }
    return std::nullopt;
}

Trace Trace::earlier(StateId seen, Turn taken, WayId ways) const {
    assert(seen <= size() && taken <= seen && ways <= wayCount());
    Trace earlier = *this;
    earlier.extent_ = {seen, std::min(taken, takenCount()), ways,
                       deepestLayerAt(std::max(1, goesByLayers() ? seen : taken) - 1) + 1};
    return earlier;
}

int Trace::deepestLayerAt(Turn turn) const {
    const Turn* starts = record_->layerStarts.data();
    return static_cast<int>(std::upper_bound(starts, starts + layerCount(), turn) - starts) - 1;
}

StateId Trace::seenAfter(Turn taken) const {
    assert(taken >= 0 && taken <= orderedCount());
    if (!goesByLayers())
        return taken == takenCount() ? size() : ledger_->takings[taken].seen;
    // States are expanded in the order in which they were found, so parents never decrease.
    const StateId* parents = record_->parents.data();
    return static_cast<StateId>(std::lower_bound(parents + 1, parents + size(), taken) - parents);
}

WayId Trace::waysAfter(Turn taken) const {
    if (goesByLayers())
        return seenAfter(taken);
    return taken == takenCount() ? wayCount() : ledger_->takings[taken].ways;
}

StateId Trace::expandedAfter(Turn taken) const {
    assert(taken >= 0 && taken <= orderedCount());
    const int moveLimit = puzzle().moveLimit.value_or(INT32_MAX);
    if (goesByLayers() || taken == 0)
        return std::min(taken, layerStart(std::min(moveLimit, layerCount())));
    const Ledger::Taking& last = ledger_->takings[taken - 1];
    return last.expanded + (last.layer < moveLimit ? 1 : 0);
}

} // namespace decant
