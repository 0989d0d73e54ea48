#include "gui/model/cells/projection.h"
#include "solver/puzzle/box.h"

namespace decant {
namespace {

/// The states of a flat grid in which one jug is empty, or full. They form a line.
struct Side {
    int jug;
    State first;
    State last;
    int runningJug; ///< Its amount rises along the line.
    std::int64_t size;
    std::int64_t offset = 0; ///< In the table.
};

std::optional<Side> sideOf(const Puzzle& puzzle, int jug, Amount amount, Amount unit) {
    const bool keepsTotal = puzzle.allowed.keepsTotal();
    Box box = Box{.high = puzzle.capacity}.with(jug, amount);
    if (keepsTotal && !fitToTotal(box, puzzle.jugCount, totalOf(puzzle.start)))
        return std::nullopt;
    const int running = jug == 0 ? 1 : 0;
    // Under a fixed total, a third jug gives what the running one gains.
    Side side{jug, box.high, box.low, running, (box.high[running] - box.low[running]) / unit + 1};
    side.first[running] = box.low[running];
    side.last[running] = box.high[running];
    return side;
}

/// An entry for each cell of each side, and a last one for the start, which need not be on any.
class BorderTable : public Projection {
public:
    BorderTable(const Trace& trace, const Board& board, const std::vector<Side>& sides,
                const BorderTable* earlier, const std::stop_token& stop)
        : Projection(trace, board) {
        const std::int64_t startEntry = sides.empty() ? 0 : sides.back().offset + sides.back().size;
        ranks_ =
            earlier != nullptr ? earlier->ranks_ : std::make_shared<ZeroedArray<SharedRank>>(startEntry + 1);
        SharedRank* ranks = ranks_->data();
        ranks[startEntry].store(1, std::memory_order_relaxed);
        for (StateId id = earlier != nullptr ? earlier->stateCount() : 0;
             id < trace.size() && !stop.stop_requested(); ++id) {
            const State state = trace.state(id);
            for (const Side& side : sides) {
                if (state[side.jug] == side.first[side.jug]) {
                    const Amount along = state[side.runningJug] - side.first[side.runningJug];
                    ranks[side.offset + along / unit()].store(id + 1, std::memory_order_relaxed);
                }
            }
        }

        for (const Side& side : sides) {
            const Cell first = cellOf(side.first);
            const Cell last = cellOf(side.last);
            const std::int64_t steps = std::max<std::int64_t>(1, side.size - 1);
            strips_.push_back({first,
                               {(last.x - first.x) / steps, (last.y - first.y) / steps},
                               {ranks + side.offset, static_cast<std::size_t>(side.size)},
                               trace.size()});
        }
        strips_.push_back({cellOf(trace.puzzle().start), {}, {ranks + startEntry, 1}, trace.size()});
    }

    void forEachIn(const CellRange& range, const CellVisitor& visit) const override {
        for (const Strip& strip : strips_)
            strip.forEachIn(range, visit);
    }

    std::span<const Strip> border() const override { return strips_; }

private:
    std::shared_ptr<ZeroedArray<SharedRank>> ranks_;
    std::vector<Strip> strips_;
};

} // namespace

std::shared_ptr<const Projection> makeBorderTable(const Trace& trace, const Board& board,
                                                  const std::stop_token& stop, const Projection* earlier) {
    constexpr std::int64_t mostEntries = 65'000'000; // any border that can be searched whole
    const Puzzle& puzzle = trace.puzzle();
    std::vector<Side> sides;
    std::int64_t entries = 0;
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        for (const Amount amount : {0, puzzle.capacity[jug]}) {
            if (std::optional<Side> side = sideOf(puzzle, jug, amount, board.unit())) {
                side->offset = entries;
                entries += side->size;
                sides.push_back(*side);
            }
        }
    }
    if (entries > mostEntries)
        return nullptr;
    return std::make_shared<BorderTable>(trace, board, sides, dynamic_cast<const BorderTable*>(earlier),
                                         stop);
}

} // namespace decant
