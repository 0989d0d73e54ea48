#include "solver/search/trace.h"

namespace decant {

int Trace::layerOf(StateId id) const {
    assert(id >= 0 && id < size_);
    const StateId* starts = record_->layerStarts.data();
    return static_cast<int>(std::upper_bound(starts, starts + layerCount_, id) - starts) - 1;
}

StateId Trace::seenAfter(StateId expanded) const {
    assert(expanded >= 0 && expanded <= size_);
    // States are expanded in the order in which they were found, so parents never decrease.
    const StateId* parents = record_->parents.data();
    return static_cast<StateId>(std::lower_bound(parents + 1, parents + size_, expanded) - parents);
}

} // namespace decant
