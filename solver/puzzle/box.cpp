#include "solver/puzzle/box.h"

namespace decant {

bool fitToTotal(Box& box, int jugCount, std::int64_t total) {
    const std::int64_t spare = total - totalOf(box.low);
    const std::int64_t room = totalOf(box.high) - total;
    if (spare < 0 || room < 0)
        return false;
    for (int jug = 0; jug < jugCount; ++jug) {
        const std::int64_t width = box.high[jug] - box.low[jug];
        box.low[jug] += static_cast<Amount>(std::max<std::int64_t>(0, width - room));
        box.high[jug] -= static_cast<Amount>(std::max<std::int64_t>(0, width - spare));
    }
    return true;
}

Box boxOf(const Puzzle& puzzle) {
    Box box{.high = puzzle.capacity};
    if (puzzle.allowed.keepsTotal())
        fitToTotal(box, puzzle.jugCount, totalOf(puzzle.start));
    return box;
}

} // namespace decant
