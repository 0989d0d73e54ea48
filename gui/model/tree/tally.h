#pragma once

#include "gui/model/tree/row_folding.h"

#include <cstdint>

namespace decant {

/// The times at which things happen, which counts how many of a span have happened by some time. Neighbours
/// mostly happen at about the same time, so few blocks of them need looking into.
class Tally {
public:
    static constexpr std::int32_t never = INT32_MAX;

    explicit Tally(std::vector<std::int32_t> times = {});

    int countBefore(std::int32_t time, Span span) const;

private:
    static constexpr int blockSize = 512;

    /// Of those that ever happen.
    struct Block {
        int count = 0;
        std::int32_t earliest = never;
        std::int32_t latest = -1;
    };

    std::vector<std::int32_t> times_;
    std::vector<Block> blocks_;
};

} // namespace decant
