#pragma once

#include "solver/search/state_list.h"

#include <bit>
#include <cassert>

namespace decant {

/// A radix heap: a priority queue in which nothing is pushed below the last priority popped. Equal priorities
/// come out in the order in which they went in. O(log of the largest priority) an item, amortised.
class RisingQueue {
public:
    void push(std::int64_t priority, WayId way) {
        assert(priority >= last_);
        const auto bucket = std::bit_width(static_cast<std::uint64_t>(priority ^ last_));
        buckets_[bucket].push_back({priority, way});
        filled_ |= std::uint64_t{1} << bucket;
    }

    /// It must not be empty.
    WayId pop() {
        if (popped_ == buckets_[0].size())
            spreadLowestBucket();
        return buckets_[0][popped_++].way;
    }

private:
    struct Item {
        std::int64_t priority;
        WayId way;
    };

    void spreadLowestBucket() {
        buckets_[0].clear();
        popped_ = 0;
        const int bucket = std::countr_zero(filled_ & ~std::uint64_t{1});
        filled_ ^= std::uint64_t{1} << bucket;
        std::vector<Item>& items = buckets_[bucket];
        last_ = std::ranges::min_element(items, {}, &Item::priority)->priority;
        for (const Item& item : items) // each goes to a lower bucket
            push(item.priority, item.way);
        items.clear();
    }

    /// By the highest bit in which a priority differs from the last.
    std::array<std::vector<Item>, 64> buckets_;
    std::uint64_t filled_ = 0; ///< A bit for each bucket that holds anything.
    std::size_t popped_ = 0;   ///< From bucket 0.
    std::int64_t last_ = 0;
};

} // namespace decant
