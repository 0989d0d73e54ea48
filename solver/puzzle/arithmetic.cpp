#include "solver/puzzle/arithmetic.h"

#include "solver/puzzle/obstacles.h"

#include <cassert>
#include <utility>

namespace decant {
namespace {

/// divisor = factorA × a + factorB × b.
struct Bezout {
    Amount divisor;
    Amount factorA;
    Amount factorB;
};

Bezout bezout(Amount a, Amount b) {
    Bezout row{a, 1, 0};
    Bezout next{b, 0, 1};
    while (next.divisor != 0) {
        const Amount times = row.divisor / next.divisor;
        row = std::exchange(next, {row.divisor - times * next.divisor, row.factorA - times * next.factorA,
                                   row.factorB - times * next.factorB});
    }
    return row;
}

/// One of two jugs with coprime capacities.
struct Jug {
    std::int64_t capacity;
    std::int64_t goal;
    std::int64_t inverse; ///< Of the capacity, modulo the other jug's.

    bool isPartFull() const { return goal > 0 && goal < capacity; }
};

std::int64_t modulo(std::int64_t value, std::int64_t modulus) {
    return (value % modulus + modulus) % modulus;
}

/// Moves to the goal when the source is filled whenever empty and the target emptied whenever full.
/// A pour ends each time the volume poured so far is a multiple of either capacity, and every pour follows
/// one fill or one empty.
std::int64_t movesAlongChain(const Jug& source, const Jug& target) {
    const auto movesToPour = [&](std::int64_t volume) {
        return 2 * (volume / source.capacity + volume / target.capacity);
    };
    if (target.isPartFull()) {
        const std::int64_t fills = modulo(target.goal * source.inverse, target.capacity);
        return movesToPour(fills * source.capacity) + (source.goal == 0 ? 0 : 1);
    }
    const std::int64_t targetsFilled = modulo(-source.goal * target.inverse, source.capacity);
    return movesToPour(targetsFilled * target.capacity) + (target.goal == 0 ? 1 : 0);
}

/// To a state that no obstacle rules out.
std::int64_t fewestTwoJugMoves(const State& capacity, const State& goal) {
    const Bezout identity = bezout(capacity[0], capacity[1]);
    const Amount unit = identity.divisor;
    assert(goal[0] % unit == 0 && goal[1] % unit == 0);
    const Jug a{capacity[0] / unit, goal[0] / unit, identity.factorA};
    const Jug b{capacity[1] / unit, goal[1] / unit, identity.factorB};
    assert(!a.isPartFull() || !b.isPartFull());
    if (!a.isPartFull() && !b.isPartFull())
        return (a.goal == 0 ? 0 : 1) + (b.goal == 0 ? 0 : 1);
    // Any move off these two chains goes back a step or to a corner of the grid.
    return std::min(movesAlongChain(a, b), movesAlongChain(b, a));
}

/// Some jug is empty or full, so only a few states can be the nearest goal.
std::int64_t fewestTwoJugMoves(const Puzzle& puzzle, const Goal& goal) {
    const State& capacity = puzzle.capacity;
    const Amount unit = commonDivisor(puzzle);
    std::int64_t fewest = INT64_MAX;
    for (const int jug : {0, 1}) {
        const int other = 1 - jug;
        for (const Amount end : {0, capacity[jug]}) {
            std::int64_t inOther = goal.kind == Goal::Kind::Amounts ? goal.amounts[other] : goal.value;
            if (goal.kind == Goal::Kind::Total)
                inOther -= end;
            if (inOther < 0 || inOther > capacity[other] || inOther % unit != 0)
                inOther = 0; // which is nearest, where the other jug is free
            State state{};
            state[jug] = end;
            state[other] = static_cast<Amount>(inOther);
            if (goal.matches(state, 2))
                fewest = std::min(fewest, fewestTwoJugMoves(capacity, state));
        }
    }
    assert(fewest != INT64_MAX);
    return fewest;
}

/// To a goal that no obstacle rules out.
std::optional<std::int64_t> fewestMovesWithNoLimit(const Goal& goal, const Puzzle& puzzle) {
    const State& capacity = puzzle.capacity;
    if (goal.kind == Goal::Kind::Halves) {
        // A full bottle and two cups that it just fills are the classic puzzle, with the bottle as tap and
        // drain.
        const bool isBottleAndCups = puzzle.jugCount == 3 && puzzle.allowed == pourOnly &&
                                     puzzle.start == State{capacity[0]} && capacity[0] == goal.value &&
                                     totalOf(capacity) == 2 * goal.value;
        return isBottleAndCups ? std::optional(goal.value / commonDivisor(puzzle) - 1) : std::nullopt;
    }
    if (!isTwoEmptyJugs(puzzle))
        return std::nullopt;
    return goal.isOneState() ? fewestTwoJugMoves(capacity, goal.amounts) : fewestTwoJugMoves(puzzle, goal);
}

} // namespace

bool isTwoEmptyJugs(const Puzzle& puzzle) {
    return puzzle.jugCount == 2 && puzzle.start == State{} && puzzle.allowed == AllowedMoves{};
}

std::optional<std::int64_t> movesByArithmetic(const Goal& goal, const Puzzle& puzzle) {
    if (goal.matches(puzzle.start, puzzle.jugCount))
        return 0;
    if (obstacleTo(goal, puzzle))
        return unreachable;
    const std::optional<std::int64_t> moves = fewestMovesWithNoLimit(goal, puzzle);
    return puzzle.moveLimit && moves > puzzle.moveLimit ? unreachable : moves;
}

std::vector<Move> shortestChainTo(const Goal& goal, const Puzzle& puzzle) {
    const std::int64_t count = *movesByArithmetic(goal, puzzle);
    assert(isTwoEmptyJugs(puzzle) && count != unreachable);
    std::vector<Move> moves(count);
    for (const int source : {0, 1}) {
        const int target = 1 - source;
        Amount inSource = 0;
        Amount inTarget = 0;
        for (Move& move : moves) {
            if (inSource == 0) {
                move = {Move::tap, source};
                inSource = puzzle.capacity[source];
            } else if (inTarget == puzzle.capacity[target]) {
                move = {target, Move::drain};
                inTarget = 0;
            } else {
                move = {source, target};
                const Amount amount = std::min(inSource, puzzle.capacity[target] - inTarget);
                inSource -= amount;
                inTarget += amount;
            }
        }
        if (goal.matches(source == 0 ? State{inSource, inTarget} : State{inTarget, inSource}, 2))
            break;
    }
    return moves;
}

// Two empty jugs reach the whole border of their grid, along two chains that each add a state to every layer.

std::int64_t leastStatesFor(std::int64_t moves) {
    return 2 * std::max<std::int64_t>(0, moves);
}

std::int64_t leastStatesInAll(const Puzzle& puzzle) {
    if (!isTwoEmptyJugs(puzzle))
        return 0;
    const std::int64_t border = 2 * totalOf(puzzle.capacity) / commonDivisor(puzzle);
    return puzzle.moveLimit ? std::min(border, leastStatesFor(*puzzle.moveLimit)) : border;
}

} // namespace decant
