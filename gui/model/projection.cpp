#include "gui/model/projection.h"

#include <utility>

namespace decant {
namespace {

std::optional<StateId> idAt(Place place) {
    return place == 0 ? std::nullopt : std::optional(place - 1);
}

std::int64_t floorDivide(std::int64_t value, std::int64_t positive) {
    return value / positive - (value % positive < 0 ? 1 : 0);
}

Amount leastDistanceIn(const Trace& trace) {
    Amount least = std::ranges::max(trace.puzzle().capacity);
    for (StateId id = 1; id < trace.size(); ++id) {
        const State a = trace.state(id);
        for (StateId earlier = 0; earlier < id; ++earlier) {
            const State b = trace.state(earlier);
            least = std::min(least, std::max(std::abs(a[0] - b[0]), std::abs(a[1] - b[1])));
        }
    }
    return least;
}

} // namespace

std::pair<std::int64_t, std::int64_t> Edge::clippedTo(const CellRange& range) const {
    std::int64_t from = 0;
    std::int64_t to = std::ssize(places) - 1;
    const auto clip = [&](std::int64_t start, std::int64_t change, std::int64_t low, std::int64_t high) {
        if (change == 0) {
            to = start < low || start > high ? -1 : to;
            return;
        }
        from = std::max(from, -floorDivide(change > 0 ? start - low : high - start, std::abs(change)));
        to = std::min(to, floorDivide(change > 0 ? high - start : start - low, std::abs(change)));
    };
    clip(first.x, step.x, range.low.x, range.high.x);
    clip(first.y, step.y, range.low.y, range.high.y);
    return {from, to};
}

bool Projection::isFlat(const Puzzle& puzzle) {
    return puzzle.jugCount <= (puzzle.allowed.keepsTotal() ? 3 : 2);
}

Projection::Projection(const Trace& trace, Axes axes, const std::stop_token& stop)
    : trace_(&trace), axes_(axes),
      unit_(trace.index().unit()), bounds_{cellOf(trace.index().low()), cellOf(trace.index().high())},
      leastSum_(bounds_.low.x + bounds_.low.y), mostSum_(bounds_.high.x + bounds_.high.y) {
    if (trace.puzzle().allowed.keepsTotal()) {
        const std::int64_t total = totalOf(trace.puzzle().start);
        const std::int64_t leastHidden = totalOf(trace.index().low()) - leastSum_;
        const std::int64_t mostHidden = totalOf(trace.index().high()) - mostSum_;
        leastSum_ = std::max(leastSum_, total - mostHidden);
        mostSum_ = std::min(mostSum_, total - leastHidden);
    }
    if (isFlat() && trace.size() <= 200) // a few states may lie far apart, and can then be drawn larger
        spacing_ = leastDistanceIn(trace);
    if (isFlat())
        fillBySlot(stop);
    else
        fillByCell(stop);
}

void Projection::fillBySlot(const std::stop_token& stop) {
    const StateIndex& index = trace_->index();
    places_ = ZeroedArray<Place>(index.size());
    for (StateId id = 0; id < trace_->size() && (id % 16384 != 0 || !stop.stop_requested()); ++id)
        places_[trace_->slot(id)] = id + 1;

    for (int number = 0; number < StateIndex::faceCount; ++number) {
        const Face& face = index.face(number);
        if (face.size == 0)
            continue;
        const Cell first = cellOf(index.stateAt(face.first));
        const Cell second = face.size > 1 ? cellOf(index.stateAt(face.first + 1)) : first;
        edges_.push_back(
            {first, {second.x - first.x, second.y - first.y}, {places_.data() + face.first, face.size}});
        // A corner has a slot on each edge that meets there, and the trace holds only one of them.
        for (const Slot end : {face.first, face.first + face.size - 1}) {
            Place place = 0;
            index.forEachSlot(index.stateAt(end), [&](Slot slot) { place = std::max(place, places_[slot]); });
            index.forEachSlot(index.stateAt(end), [&](Slot slot) { places_[slot] = place; });
        }
    }
}

void Projection::fillByCell(const std::stop_token& stop) {
    rowWidth_ = std::min(bounds_.high.x - bounds_.low.x, mostSum_ - leastSum_) / unit_ + 1;
    const std::size_t cellCount = rowWidth_ * ((bounds_.high.y - bounds_.low.y) / unit_ + 1);
    places_ = ZeroedArray<Place>(cellCount);
    counts_ = ZeroedArray<StateId>(cellCount);
    nextPlaces_ = ZeroedArray<Place>(trace_->size());
    // Backwards, so that each cell's chain ends up in order of discovery. Working out a run of entries
    // before touching any lets their cache misses overlap.
    std::array<std::size_t, 256> entries{};
    for (StateId end = trace_->size(); end > 0 && !stop.stop_requested(); end -= StateId{entries.size()}) {
        const auto count = std::min<StateId>(end, entries.size());
        for (StateId n = 0; n < count; ++n)
            entries[n] = entryOf(cellOf(trace_->state(end - 1 - n)));
        for (StateId n = 0; n < count; ++n) {
            nextPlaces_[end - 1 - n] = std::exchange(places_[entries[n]], end - n);
            ++counts_[entries[n]];
        }
    }
}

std::size_t Projection::entryOf(Cell cell) const {
    // Both terms are multiples of the unit, so one division serves, and mostly none is needed.
    const std::int64_t scaled = (cell.y - bounds_.low.y) * rowWidth_ + cell.x - rowStart(cell.y);
    return unit_ > 1 ? scaled / unit_ : scaled;
}

State Projection::stateOf(Cell cell) const {
    const Puzzle& puzzle = trace_->puzzle();
    State state{};
    if (puzzle.jugCount == 3)
        state[3 - axes_.x - axes_.y] = static_cast<Amount>(totalOf(puzzle.start) - cell.x - cell.y);
    state[axes_.x] = static_cast<Amount>(cell.x);
    state[axes_.y] = static_cast<Amount>(cell.y);
    return state;
}

bool Projection::exists(Cell cell) const {
    return bounds_.contains(cell) && cell.x + cell.y >= leastSum_ && cell.x + cell.y <= mostSum_;
}

std::optional<StateId> Projection::firstIn(Cell cell) const {
    if (!exists(cell) || cell.x % unit_ != 0 || cell.y % unit_ != 0)
        return std::nullopt;
    if (!isFlat())
        return idAt(places_[entryOf(cell)]);
    Place place = 0;
    trace_->index().forEachSlot(stateOf(cell), [&](Slot slot) { place = places_[slot]; });
    return idAt(place);
}

StateId Projection::countIn(Cell cell) const {
    if (!firstIn(cell))
        return 0;
    return isFlat() ? 1 : counts_[entryOf(cell)];
}

std::optional<StateId> Projection::nextInCell(StateId id) const {
    return isFlat() ? std::nullopt : idAt(nextPlaces_[id]);
}

std::span<const Place> Projection::row(std::int64_t y) const {
    return {places_.data() + entryOf({rowStart(y), y}),
            static_cast<std::size_t>((rowEnd(y) - rowStart(y)) / unit_ + 1)};
}

void Projection::forEachIn(const CellRange& range, const std::function<void(Cell, StateId)>& visit) const {
    const auto visitEdge = [&](const Edge& edge) {
        const auto [from, to] = edge.clippedTo(range);
        for (std::int64_t n = from; n <= to; ++n) {
            if (edge.places[n] != 0)
                visit(edge.cellAt(n), edge.places[n] - 1);
        }
    };
    std::ranges::for_each(edges_, visitEdge);
    const std::int64_t firstRow = std::max(bounds_.low.y, -floorDivide(-range.low.y, unit_) * unit_);
    for (std::int64_t y = firstRow; !isFlat() && y <= std::min(range.high.y, bounds_.high.y); y += unit_)
        visitEdge({{rowStart(y), y}, {unit_, 0}, row(y)});
}

std::optional<StateId> Projection::neighbour(Cell from, Cell direction) const {
    const std::int64_t extent = std::max(bounds_.high.x - bounds_.low.x, bounds_.high.y - bounds_.low.y);
    // In a large search a narrow beam keeps the cells looked at few.
    const std::int64_t widest = trace_->size() > 100'000 ? std::int64_t{32} * unit_ : extent;
    std::optional<StateId> best;
    std::int64_t bestDistance = INT64_MAX;
    for (std::int64_t reach = unit_; reach / 4 <= extent && bestDistance > reach / 2; reach *= 2) {
        const std::int64_t side = std::min(reach, widest);
        const Cell near{from.x + direction.x - side * direction.y, from.y + direction.y - side * direction.x};
        const Cell far{from.x + reach * direction.x + side * direction.y,
                       from.y + reach * direction.y + side * direction.x};
        const CellRange beam{{std::min(near.x, far.x), std::min(near.y, far.y)},
                             {std::max(near.x, far.x), std::max(near.y, far.y)}};
        forEachIn(beam, [&](Cell cell, StateId id) {
            const Cell offset{cell.x - from.x, cell.y - from.y};
            const std::int64_t ahead = offset.x * direction.x + offset.y * direction.y;
            const std::int64_t distance =
                ahead + 3 * std::abs(offset.x * direction.y + offset.y * direction.x);
            if (distance < bestDistance) {
                bestDistance = distance;
                best = id;
            }
        });
    }
    return best;
}

} // namespace decant
