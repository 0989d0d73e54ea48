#pragma once

#include "solver/puzzle/box.h"

namespace decant {

/// A search may have this many slots.
constexpr std::int64_t slotLimit = 64'000'000;

/// A state's number in the index.
using Slot = std::uint32_t;

/// The states in which one particular jug is empty, or full, numbered like the cells of an array.
/// Amounts here are in units of the common divisor.
struct Face {
    Slot first = 0;
    Slot size = 0;
    State low{};
    /// Descending; 0 for a jug whose amount is fixed on this face or follows from the total.
    std::array<Slot, maxJugs> stride{};
    Slot slotOfZero = 0;   ///< Wraps around.
    int remainderJug = -1; ///< Where water is only poured: the jug that holds whatever is left.

    Slot slotOf(const State& units, int jugCount) const {
        Slot slot = slotOfZero;
        for (int jug = 0; jug < jugCount; ++jug)
            slot += stride[jug] * static_cast<Slot>(units[jug]);
        return slot;
    }
};

/// Numbers the states that can occur. After any move some jug is empty or full, so they lie on the faces
/// of the box of all amounts. A state on an edge has a slot on each of its faces: that way a move, which
/// knows one face that it ends on, never has to look for another. Construction is O(1).
class StateIndex {
public:
    /// The start need not have an empty or a full jug, so it is a face of its own.
    static constexpr int startFace = 2 * maxJugs;
    static constexpr int faceCount = startFace + 1;
    static constexpr int emptyFace(int jug) { return 2 * jug; }
    static constexpr int fullFace(int jug) { return 2 * jug + 1; }
    static constexpr int jugOf(int face) { return face / 2; }

    explicit StateIndex(const Puzzle& puzzle);

    const Puzzle& puzzle() const { return puzzle_; }

    State inUnits(State state) const;

    /// How many states could occur; a double, because six full-size jugs have 10^46.
    double slotCount() const { return slotCount_; }
    /// The faces are only numbered if this holds.
    bool withinLimit() const { return slotCount_ <= slotLimit; }

    const Face& face(int number) const { return faces_[number]; }

    /// One more than the last slot. Edges are numbered twice, so this is a little above slotCount().
    Slot size() const { return faces_[startFace].first + 1; }

    /// The jug count is passed in so that the search can make it a constant.
    State unitsAt(Slot slot, int jugCount) const {
        int number = slot == faces_[startFace].first ? startFace - (2 * jugCount - 1) : 0;
        for (int later = 1; later < 2 * jugCount; ++later)
            number += slot >= faces_[later].first ? 1 : 0;
        const Face& face = faces_[number];
        State units{};
        Slot rest = slot - face.first;
        std::int64_t left = totalUnits_;
        for (int jug = 0; jug < jugCount; ++jug) {
            const Slot steps = face.stride[jug] > 1 ? rest / face.stride[jug] : rest * face.stride[jug];
            rest -= steps * face.stride[jug];
            units[jug] = face.low[jug] + static_cast<Amount>(steps);
            left -= units[jug];
        }
        for (int jug = 0; jug < jugCount; ++jug)
            units[jug] += jug == face.remainderJug ? static_cast<Amount>(left) : 0;
        return units;
    }

    State stateAt(Slot slot) const;

    /// Whether the amounts fit the jugs, are multiples of the unit and, if it is fixed, make the total.
    bool admits(const State& state) const;

    /// Calls visit(slot) for each slot of an admitted state.
    template <class Visit>
    void forEachSlot(const State& state, Visit visit) const {
        const State units = inUnits(state);
        for (int jug = 0; jug < puzzle_.jugCount; ++jug) {
            if (state[jug] != 0 && state[jug] != puzzle_.capacity[jug])
                continue;
            const int number = state[jug] == 0 ? emptyFace(jug) : fullFace(jug);
            visit(faces_[number].slotOf(units, puzzle_.jugCount));
        }
        if (state == puzzle_.start)
            visit(faces_[startFace].first);
    }

private:
    Puzzle puzzle_;
    Amount unit_;
    std::int64_t totalUnits_;
    Box box_;
    std::array<Face, faceCount> faces_{};
    double slotCount_ = 0;
};

} // namespace decant
