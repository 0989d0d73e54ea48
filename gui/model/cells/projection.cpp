#include "gui/model/cells/projection.h"

namespace decant {
namespace {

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

std::shared_ptr<const Projection> Projection::of(const Trace& trace, Axes axes, const std::stop_token& stop,
                                                 const Projection* earlier) {
    const Board board(trace.puzzle(), axes);
    if (earlier != nullptr && earlier->axes() != axes)
        earlier = nullptr;
    const std::shared_ptr<const Projection> table = board.isFlat()
                                                        ? makeBorderTable(trace, board, stop, earlier)
                                                        : makeCellTable(trace, board, stop, earlier);
    return table != nullptr ? table : makeCellTree(trace, board, stop);
}

Projection::Projection(const Trace& trace, const Board& board)
    : Board(board), stateCount_(trace.size()), spacing_(unit()) {
    if (isFlat() && trace.size() <= 200) // a few states may lie far apart, and can then be drawn larger
        spacing_ = leastDistanceIn(trace);
}

std::optional<StateId> Projection::firstIn(Cell cell) const {
    std::optional<StateId> found;
    forEachIn({cell, cell}, [&](Cell, StateId id) { found = id; });
    return found;
}

std::vector<StateId> Projection::statesIn(Cell cell) const {
    const std::optional<StateId> only = firstIn(cell);
    return only ? std::vector{*only} : std::vector<StateId>();
}

std::optional<StateId> Projection::neighbour(Cell from, Cell direction) const {
    const std::int64_t extent = std::max(bounds().high.x - bounds().low.x, bounds().high.y - bounds().low.y);
    // In a large search a narrow beam keeps the cells looked at few.
    const std::int64_t widest = stateCount_ > 100'000 ? std::int64_t{32} * unit() : extent;
    std::optional<StateId> best;
    std::int64_t bestDistance = INT64_MAX;
    for (std::int64_t reach = unit(); reach / 4 <= extent && bestDistance > reach / 2; reach *= 2) {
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
