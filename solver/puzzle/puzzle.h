#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace decant {

using Amount = std::int32_t;

constexpr int maxJugs = 6;
constexpr Amount maxCapacity = 1'000'000'000;

/// The amount in each jug. Jugs that the puzzle does not have hold 0.
using State = std::array<Amount, maxJugs>;

/// Water going from a jug or the tap to a jug or the drain.
struct Move {
    static constexpr int tap = -1;
    static constexpr int drain = -1;

    int from = tap;
    int to = 0;

    constexpr bool isFill() const { return from == tap; }
    constexpr bool isEmpty() const { return to == drain; }
    bool operator==(const Move&) const = default;
};

struct AllowedMoves {
    bool fill = true;
    bool empty = true;
    bool pour = true;

    constexpr bool contains(Move move) const {
        if (move.isFill())
            return fill;
        return move.isEmpty() ? empty : pour;
    }
    constexpr bool keepsTotal() const { return !fill && !empty; }
    bool operator==(const AllowedMoves&) const = default;
};

constexpr AllowedMoves pourOnly{.fill = false, .empty = false, .pour = true};

struct Puzzle {
    int jugCount = 2;
    State capacity{};
    State start{};
    AllowedMoves allowed{};
    std::optional<std::int32_t> moveLimit{};

    bool operator==(const Puzzle&) const = default;
};

constexpr int possibleMoveCount(int jugCount) {
    return jugCount * (jugCount + 1);
}

/// The order in which moves are tried: fills, empties, then pours by source and by target.
constexpr Move nthMove(int jugCount, int n) {
    if (n < jugCount)
        return {Move::tap, n};
    if (n < 2 * jugCount)
        return {n - jugCount, Move::drain};
    const int from = (n - 2 * jugCount) / (jugCount - 1);
    const int other = (n - 2 * jugCount) % (jugCount - 1);
    return {from, other < from ? other : other + 1};
}

/// A move runs until its source is empty or its target is full; 0 means that it changes nothing.
constexpr Amount amountMoved(const State& capacity, const State& state, Move move) {
    if (move.isEmpty())
        return state[move.from];
    const Amount room = capacity[move.to] - state[move.to];
    return move.isFill() ? room : std::min(room, state[move.from]);
}

constexpr State afterMoving(Amount amount, State state, Move move) {
    if (!move.isFill())
        state[move.from] -= amount;
    if (!move.isEmpty())
        state[move.to] += amount;
    return state;
}

constexpr State afterMove(const State& capacity, const State& state, Move move) {
    return afterMoving(amountMoved(capacity, state, move), state, move);
}

/// The puzzle's moves in the order in which they are tried.
std::vector<Move> movesOf(const Puzzle& puzzle);

/// The move of the puzzle that turns one state into a different one, if there is one.
std::optional<Move> moveBetween(const Puzzle& puzzle, const State& before, const State& after);

/// Whether it has 2 to 6 jugs, some move, and a start that fits. The readers accept no other.
bool isWellFormed(const Puzzle& puzzle);

std::int64_t totalOf(const State& state);

/// Of the capacities and the start. No move leaves its multiples.
Amount commonDivisor(const Puzzle& puzzle);

/// True after any move.
bool hasEmptyOrFullJug(const Puzzle& puzzle, const State& state);

} // namespace decant
