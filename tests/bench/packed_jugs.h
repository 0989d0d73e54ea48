#pragma once

#include "solver/puzzle/puzzle.h"

#include <bit>

namespace decant::bench {

using Packed = std::int64_t;

/// A puzzle whose states fit in one word. The number of jugs is a constant, as in a program written for it.
template <int JugCount>
class PackedJugs {
public:
    explicit PackedJugs(const Puzzle& puzzle)
        : puzzle_(puzzle),
          bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(std::ranges::max(puzzle.capacity))))) {}

    Packed start() const {
        Packed state = 0;
        for (int jug = 0; jug < JugCount; ++jug)
            state += packed(puzzle_.start[jug], jug);
        return state;
    }

    State unpack(Packed state) const {
        State amounts{};
        for (int jug = 0; jug < JugCount; ++jug)
            amounts[jug] = static_cast<Amount>(state >> (jug * bits_) & ((1 << bits_) - 1));
        return amounts;
    }

    // These call visit(next, water) for each move that changes anything.

    template <class Visit>
    void forEachMove(Packed state, Visit visit) const {
        const State amounts = unpack(state);
#pragma GCC unroll 42
        for (int n = 0; n < moveCount; ++n)
            tryMove(nthMove(JugCount, n), state, amounts, visit);
    }

    template <class Visit>
    void forEachMoveInReverse(Packed state, Visit visit) const {
        const State amounts = unpack(state);
#pragma GCC unroll 42
        for (int n = moveCount - 1; n >= 0; --n)
            tryMove(nthMove(JugCount, n), state, amounts, visit);
    }

private:
    static constexpr int moveCount = possibleMoveCount(JugCount);

    Packed packed(std::int64_t amount, int jug) const {
        return jug < 0 ? 0 : amount << (jug * bits_);
    }

    template <class Visit>
    void tryMove(Move move, Packed state, const State& amounts, Visit& visit) const {
        if (const Amount water = amountMoved(puzzle_.capacity, amounts, move);
            water > 0 && puzzle_.allowed.contains(move))
            visit(state + packed(water, move.to) - packed(water, move.from), water);
    }

    Puzzle puzzle_;
    int bits_;
};

template <class Search>
std::int64_t withPackedJugs(const Puzzle& puzzle, Search search) {
    switch (puzzle.jugCount) {
    case 2: return search(PackedJugs<2>(puzzle));
    case 3: return search(PackedJugs<3>(puzzle));
    case 4: return search(PackedJugs<4>(puzzle));
    case 5: return search(PackedJugs<5>(puzzle));
    default: return search(PackedJugs<maxJugs>(puzzle));
    }
}

} // namespace decant::bench
