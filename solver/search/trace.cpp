#include "solver/search/trace.h"

namespace decant {

Trace::Trace(const StateIndex& index)
    : index_(index), slots_(static_cast<std::size_t>(index.slotCount())),
      parents_(static_cast<std::size_t>(index.slotCount())),
      layerStarts_(static_cast<std::size_t>(index.slotCount()) + 1) {}

int Trace::layerOf(StateId id) const {
    const StateId* starts = layerStarts_.data();
    return static_cast<int>(std::upper_bound(starts, starts + layerCount_ + 1, id) - starts) - 1;
}

StateId Trace::seenAfter(StateId expanded) const {
    // States are expanded in the order in which they were found, so parents never decrease.
    const StateId* parents = parents_.data();
    return static_cast<StateId>(std::lower_bound(parents + 1, parents + size_, expanded) - parents);
}

std::optional<StateId> Trace::find(const State& state, StateId from) const {
    if (!index_.admits(state))
        return std::nullopt;
    const Slot* first = slots_.data() + size_;
    index_.forEachSlot(state, [&](Slot slot) { first = std::find(slots_.data() + from, first, slot); });
    const auto id = static_cast<StateId>(first - slots_.data());
    return id < size_ ? std::optional(id) : std::nullopt;
}

} // namespace decant
