#include "gui/model/cells/projection.h"

namespace decant {
namespace {

std::int64_t rowWidthOf(const Board& board) {
    const CellRange& bounds = board.bounds();
    return std::min(bounds.high.x - bounds.low.x, board.mostSum() - board.leastSum()) / board.unit() + 1;
}

std::int64_t cellCountOf(const Board& board) {
    return rowWidthOf(board) * ((board.bounds().high.y - board.bounds().low.y) / board.unit() + 1);
}

/// An entry for each cell, row by row. The states of a cell are chained from its newest to its first.
class CellTable : public Projection {
public:
    CellTable(const Trace& trace, const Board& board, const CellTable* earlier, const std::stop_token& stop)
        : Projection(trace, board), rowWidth_(rowWidthOf(board)),
          tables_(earlier != nullptr ? earlier->tables_
                                     : std::make_shared<Tables>(cellCountOf(board), trace.room())) {
        // Working out a run of entries before touching any lets their cache misses overlap.
        std::array<std::int64_t, 256> entries{};
        for (StateId id = tables_->stateCount; id < trace.size() && !stop.stop_requested();
             id = tables_->stateCount) {
            const auto count = std::min<StateId>(trace.size() - id, entries.size());
            for (StateId n = 0; n < count; ++n)
                entries[n] = entryOf(cellOf(trace.state(id + n)));
            for (StateId n = 0; n < count; ++n)
                tables_->add(entries[n]);
        }
    }

    void forEachIn(const CellRange& range, const CellVisitor& visit) const override {
        const std::int64_t lowest = std::max(bounds().low.y, range.low.y);
        for (std::int64_t y = (lowest + unit() - 1) / unit() * unit();
             y <= std::min(range.high.y, bounds().high.y); y += unit())
            row(y).forEachIn(range, visit);
    }

    StateId countIn(Cell cell) const override {
        return firstIn(cell) ? tables_->chains[entryOf(cell)].length.load() : 0;
    }

    std::vector<StateId> statesIn(Cell cell) const override {
        std::vector<StateId> ids;
        for (Rank rank = firstIn(cell) ? tables_->chains[entryOf(cell)].newest.load() : 0; rank != 0;
             rank = tables_->previous[rank - 1]) {
            if (rank <= stateCount())
                ids.push_back(rank - 1);
        }
        std::reverse(ids.begin(), ids.end());
        return ids;
    }

    /// One cell speaks for its block: at the border of the grid the outermost, where most of the action is.
    std::vector<Rank> sample(const Sampling& across, const Sampling& up) const override {
        std::vector<Rank> ranks(static_cast<std::size_t>(across.count) * up.count);
        const std::int64_t stride = across.stride / unit();
        for (int line = 0; line < up.count; ++line) {
            const Strip cells = row(up.at(line + 1) > bounds().high.y ? bounds().high.y : up.at(line));
            const std::int64_t last = cells.size() - 1;
            std::int64_t at = (across.first - cells.first.x) / unit();
            for (int column = 0; column < across.count && at <= last; ++column, at += stride) {
                if (at + stride > 0)
                    ranks[line * across.count + column] =
                        cells.rankAt(at + stride > last ? last : std::max<std::int64_t>(at, 0));
            }
        }
        return ranks;
    }

private:
    struct Tables {
        struct Chain {
            SharedRank newest;
            std::atomic<StateId> length;
        };

        Tables(std::int64_t cellCount, StateId room) : firsts(cellCount), chains(cellCount), previous(room) {}

        void add(std::int64_t entry) {
            Chain& chain = chains[entry];
            const StateId length = chain.length.load(std::memory_order_relaxed);
            previous[stateCount++] = chain.newest.load(std::memory_order_relaxed);
            chain.newest.store(stateCount, std::memory_order_release);
            chain.length.store(length + 1, std::memory_order_relaxed);
            if (length == 0)
                firsts[entry].store(stateCount, std::memory_order_relaxed);
        }

        ZeroedArray<SharedRank> firsts;
        ZeroedArray<Chain> chains;
        ZeroedArray<Rank> previous;
        StateId stateCount = 0; ///< Only for the thread that is adding.
    };

    std::int64_t entryOf(Cell cell) const {
        // Both terms are multiples of the unit, so one division serves, and mostly none is needed.
        const std::int64_t scaled = (cell.y - bounds().low.y) * rowWidth_ + cell.x - rowStart(cell.y);
        return unit() > 1 ? scaled / unit() : scaled;
    }

    Strip row(std::int64_t y) const {
        const Cell first{rowStart(y), y};
        const auto size = static_cast<std::size_t>((rowEnd(y) - first.x) / unit() + 1);
        return {first, {unit(), 0}, {tables_->firsts.data() + entryOf(first), size}, stateCount()};
    }

    std::int64_t rowWidth_;
    std::shared_ptr<Tables> tables_;
};

} // namespace

std::shared_ptr<const Projection> makeCellTable(const Trace& trace, const Board& board,
                                                const std::stop_token& stop, const Projection* earlier) {
    // Clearing the table must not hold up the first picture, nor take much more memory than the states do.
    const std::int64_t states = trace.size();
    if (cellCountOf(board) > std::min(1'000'000 + 32 * states, 8'000'000 + 2 * states))
        return nullptr;
    return std::make_shared<CellTable>(trace, board, dynamic_cast<const CellTable*>(earlier), stop);
}

} // namespace decant
