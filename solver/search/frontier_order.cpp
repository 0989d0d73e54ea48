#include "solver/search/frontier_order.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace decant {
namespace {

std::vector<WayId> byPriority(const Trace& trace) {
    std::vector<std::pair<std::int64_t, WayId>> pairs(trace.wayCount());
    for (WayId way = 0; way < trace.wayCount(); ++way)
        pairs[way] = {trace.priorityOf(way), way};
    boost::sort::pdqsort_branchless(pairs.begin(), pairs.end());
    std::vector<WayId> ways(pairs.size());
    std::ranges::transform(pairs, ways.begin(), [](const auto& pair) { return pair.second; });
    return ways;
}

} // namespace

FrontierOrder::FrontierOrder(Trace trace)
    : trace_(std::move(trace)), blocks_((trace_.wayCount() - 1) / blockSize + 1) {
    assert(!trace_.goesByLayers());
    if (weighsWater(trace_.strategy()))
        sorted_ = byPriority(trace_);
    for (WayId place = 0; place < trace_.wayCount(); ++place) {
        const WayId way = wayAt(place);
        Block& block = blocks_[place / blockSize];
        block.firstMade = std::min(block.firstMade, way);
        if (const std::optional<WayId> replacement = trace_.replacementOf(way))
            block.lastReplacement = std::max(block.lastReplacement, *replacement);
        else
            block.lastTurn = std::max(block.lastTurn, trace_.turnOf(trace_.way(way).state));
    }
}

std::vector<StateId> FrontierOrder::first(int count, WayId ways, Turn taken) const {
    std::vector<StateId> states;
    for (WayId begin = 0; begin < trace_.wayCount() && std::ssize(states) < count; begin += blockSize) {
        const Block& block = blocks_[begin / blockSize];
        if (block.firstMade >= ways || (block.lastReplacement < ways && block.lastTurn < taken))
            continue;
        const WayId end = std::min(begin + blockSize, trace_.wayCount());
        for (WayId place = begin; place < end && std::ssize(states) < count; ++place) {
            const WayId way = wayAt(place);
            if (way >= ways || trace_.replacementOf(way).value_or(ways) < ways)
                continue;
            if (const StateId id = trace_.way(way).state; trace_.turnOf(id) >= taken)
                states.push_back(id);
        }
    }
    return states;
}

} // namespace decant
