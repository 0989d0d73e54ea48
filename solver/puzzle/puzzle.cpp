#include "solver/puzzle/puzzle.h"

#include <numeric>

namespace decant {

std::vector<Move> movesOf(const Puzzle& puzzle) {
    std::vector<Move> moves;
    for (int n = 0; n < possibleMoveCount(puzzle.jugCount); ++n) {
        if (const Move move = nthMove(puzzle.jugCount, n); puzzle.allowed.contains(move))
            moves.push_back(move);
    }
    return moves;
}

std::optional<Move> moveBetween(const Puzzle& puzzle, const State& before, const State& after) {
    // The jug that lost water and the jug that gained some name the only candidate.
    Move move{Move::tap, Move::drain};
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        if (after[jug] < before[jug])
            move.from = jug;
        else if (after[jug] > before[jug])
            move.to = jug;
    }
    if (before == after || !puzzle.allowed.contains(move) ||
        afterMove(puzzle.capacity, before, move) != after)
        return std::nullopt;
    return move;
}

bool isWellFormed(const Puzzle& puzzle) {
    for (int jug = 0; jug < maxJugs; ++jug) {
        if ((puzzle.capacity[jug] > 0) != (jug < puzzle.jugCount) || puzzle.capacity[jug] > maxCapacity ||
            puzzle.start[jug] < 0 || puzzle.start[jug] > puzzle.capacity[jug])
            return false;
    }
    return puzzle.jugCount >= 2 && puzzle.jugCount <= maxJugs && !movesOf(puzzle).empty() &&
           puzzle.moveLimit.value_or(0) >= 0;
}

std::int64_t totalOf(const State& state) {
    return std::accumulate(state.begin(), state.end(), std::int64_t{0});
}

Amount commonDivisor(const Puzzle& puzzle) {
    Amount divisor = 0;
    for (int jug = 0; jug < puzzle.jugCount; ++jug)
        divisor = std::gcd(std::gcd(divisor, puzzle.capacity[jug]), puzzle.start[jug]);
    return divisor;
}

bool hasEmptyOrFullJug(const Puzzle& puzzle, const State& state) {
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        if (state[jug] == 0 || state[jug] == puzzle.capacity[jug])
            return true;
    }
    return false;
}

} // namespace decant
