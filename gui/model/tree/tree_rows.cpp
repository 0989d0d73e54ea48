#include "gui/model/tree/tree_rows.h"

#include <numeric>

namespace decant {

std::shared_ptr<const TreeRows> TreeRows::of(const Trace& trace, const std::stop_token& stop) {
    return std::make_shared<TreeRows>(trace, stop);
}

TreeRows::TreeRows(Trace trace, const std::stop_token& stop) : trace_(std::move(trace)) {
    constexpr WayId mostTidyWays = 200;
    if (!trace_.goesByLayers())
        sortIntoRows(stop);
    for (int layer = 0; layer < count() && !stop.stop_requested(); ++layer)
        width_ = std::max(width_, sizeOf(layer));
    if (trace_.wayCount() <= mostTidyWays) {
        columns_.resize(trace_.wayCount());
        placeBranch(0);
    }
}

void TreeRows::sortIntoRows(const std::stop_token& stop) {
    const WayId wayCount = trace_.wayCount();
    starts_.resize(trace_.layerCount() + 2); // the deepest ways may not have been taken
    for (WayId way = 0; way < wayCount && !stop.stop_requested(); ++way)
        ++starts_[layerOf(way) + 1];
    while (starts_.size() > 2 && starts_.back() == 0)
        starts_.pop_back();
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    std::vector<int> next = starts_;
    ways_.resize(wayCount);
    std::vector<std::int32_t> replaced(wayCount);
    std::vector<std::int32_t> taken(wayCount);
    static_assert(Trace::noTurn == Tally::never);
    for (WayId way = 0; way < wayCount && !stop.stop_requested(); ++way) {
        const Way made = trace_.way(way);
        const int place = next[made.layer]++;
        ways_[place] = way;
        replaced[place] = trace_.replacementOf(way).value_or(Tally::never);
        taken[place] = replaced[place] == Tally::never ? trace_.turnOf(made.state) : Tally::never;
        if (weighsWater(trace_.strategy()))
            mostWater_ = std::max(mostWater_, trace_.waterOf(way));
    }
    replaced_ = Tally(std::move(replaced));
    taken_ = Tally(std::move(taken));
}

int TreeRows::indexOf(WayId way, int layer) const {
    if (trace_.goesByLayers())
        return std::clamp(way - startOf(layer), 0, sizeOf(layer));
    const auto row = ways_.begin() + startOf(layer);
    return static_cast<int>(std::lower_bound(row, row + sizeOf(layer), way) - row);
}

double TreeRows::placeBranch(WayId way) {
    std::vector<double> children;
    const auto last = static_cast<WayId>(columns_.size()) - 1;
    for (WayId n = 0; n < last - way; ++n) {
        // Depth-first pushes in reverse, and its first move belongs on the left.
        const WayId child = trace_.strategy() == Strategy::DepthFirst ? last - n : way + 1 + n;
        if (parentOf(child) == way)
            children.push_back(placeBranch(child));
    }
    if (children.empty())
        columns_[way] = leafCount_++;
    else
        columns_[way] = (children.front() + children.back()) / 2;
    return columns_[way];
}

Standing TreeRows::standingOf(WayId way, const Moment& moment) const {
    if (way >= moment.wayCount())
        return Standing::Absent;
    if (const WayId later = trace_.replacementOf(way).value_or(Tally::never); later < moment.wayCount())
        return later >= moment.added().first ? Standing::Replaced : Standing::Absent;
    return moment.statusOf(stateOf(way)) == Status::Taken ? Standing::Taken : Standing::Waiting;
}

Census TreeRows::censusOf(int layer, Span span, const Moment& moment) const {
    const int made = std::clamp(indexOf(moment.wayCount(), layer), span.first, span.end);
    if (trace_.goesByLayers())
        return {made - span.first, made - std::clamp(indexOf(moment.cursor.taken, layer), span.first, made)};
    const Span all{startOf(layer) + span.first, startOf(layer) + made};
    const int states = all.size() - replaced_.countBefore(moment.wayCount(), all);
    return {states, states - taken_.countBefore(moment.cursor.taken, all)};
}

int TreeRows::countAt(const Moment& moment) const {
    Span rows{1, count()};
    while (rows.size() > 0) {
        const int middle = rows.first + rows.size() / 2;
        rows = wayAt(middle, 0) < moment.wayCount() ? Span{middle + 1, rows.end} : Span{rows.first, middle};
    }
    return rows.first;
}

std::optional<WayId> TreeRows::firstChildOf(WayId way, const Moment& moment) const {
    if (standingOf(way, moment) != Standing::Taken)
        return std::nullopt;
    for (WayId child = trace_.waysAfter(trace_.turnOf(stateOf(way)));
         child < moment.wayCount() && parentOf(child) == way; ++child) {
        if (isThere(standingOf(child, moment)))
            return child;
    }
    return std::nullopt;
}

} // namespace decant
