#include "gui/model/cells/strip.h"

namespace decant {
namespace {

std::int64_t floorDivide(std::int64_t value, std::int64_t positive) {
    return value / positive - (value % positive < 0 ? 1 : 0);
}

} // namespace

std::pair<std::int64_t, std::int64_t> Strip::clippedTo(const CellRange& range) const {
    std::int64_t from = 0;
    std::int64_t to = size() - 1;
    const auto clip = [&](std::int64_t start, std::int64_t change, std::int64_t low, std::int64_t high) {
        if (change == 0) {
            if (start < low || start > high)
                to = -1;
            return;
        }
        from = std::max(from, -floorDivide(change > 0 ? start - low : high - start, std::abs(change)));
        to = std::min(to, floorDivide(change > 0 ? high - start : start - low, std::abs(change)));
    };
    clip(first.x, step.x, range.low.x, range.high.x);
    clip(first.y, step.y, range.low.y, range.high.y);
    return {from, to};
}

void Strip::forEachIn(const CellRange& range, const CellVisitor& visit) const {
    const auto [from, to] = clippedTo(range);
    for (std::int64_t n = from; n <= to; ++n) {
        if (const Rank rank = rankAt(n); rank != 0)
            visit(cellAt(n), rank - 1);
    }
}

} // namespace decant
