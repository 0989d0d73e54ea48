#include "gui/model/moment.h"

namespace decant {

std::optional<StateId> WaitingList::indexOf(StateId id) const {
    const auto n =
        isQueue_ ? id - front_ : static_cast<StateId>(std::ranges::find(listed_, id) - listed_.begin());
    return n >= 0 && n < listedCount() ? std::optional(n) : std::nullopt;
}

void Moment::listFrontier(const FrontierOrder* order) {
    frontier_.size_ = seen_ - cursor.taken;
    frontier_.isQueue_ = order == nullptr;
    frontier_.front_ = cursor.taken;
    if (order != nullptr)
        frontier_.listed_ =
            order->first(std::min(frontier_.size_, WaitingList::mostListed), ways_, cursor.taken);
}

} // namespace decant
