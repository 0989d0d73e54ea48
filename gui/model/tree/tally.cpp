#include "gui/model/tree/tally.h"

#include <algorithm>

namespace decant {

Tally::Tally(std::vector<std::int32_t> times)
    : times_(std::move(times)), blocks_(times_.size() / blockSize + 1) {
    for (std::size_t n = 0; n < times_.size(); ++n) {
        Block& block = blocks_[n / blockSize];
        if (times_[n] != never)
            block = {block.count + 1, std::min(block.earliest, times_[n]), std::max(block.latest, times_[n])};
    }
}

int Tally::countBefore(std::int32_t time, Span span) const {
    std::ptrdiff_t count = 0;
    for (int first = span.first; first < span.end;) {
        const Block& block = blocks_[first / blockSize];
        const int end = std::min(span.end, (first / blockSize + 1) * blockSize);
        if (end - first == blockSize && block.latest < time)
            count += block.count;
        else if (block.earliest < time)
            count += std::count_if(times_.begin() + first, times_.begin() + end,
                                   [time](std::int32_t each) { return each < time; });
        first = end;
    }
    return static_cast<int>(count);
}

} // namespace decant
