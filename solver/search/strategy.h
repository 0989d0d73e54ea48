#pragma once

#include "solver/puzzle/puzzle.h"

namespace decant {

/// Which waiting state a search takes next.
enum class Strategy {
    BreadthFirst, ///< the one that has waited longest
    DepthFirst,   ///< the one that was met last
    Dijkstra,     ///< the one with the least water moved so far
    AStar,        ///< the same, plus an estimate of the water still to move
};

inline constexpr std::array allStrategies{Strategy::BreadthFirst, Strategy::DepthFirst, Strategy::Dijkstra,
                                          Strategy::AStar};

constexpr bool weighsWater(Strategy strategy) {
    return strategy == Strategy::Dijkstra || strategy == Strategy::AStar;
}

/// In the order in which a search tries them. A stack gives back first what it got last, so depth-first
/// pushes in reverse.
inline std::vector<Move> movesTriedBy(Strategy strategy, const Puzzle& puzzle) {
    std::vector<Move> moves = movesOf(puzzle);
    if (strategy == Strategy::DepthFirst)
        std::reverse(moves.begin(), moves.end());
    return moves;
}

} // namespace decant
