#pragma once

#include "solver/search/dense/state_index.h"

#include <bit>
#include <climits>

namespace decant {

/// Where a list of moves leads from a state, as slots. It is all tables and no branches, so it is quick for
/// any number of jugs without being compiled for each.
class SlotMoves {
public:
    /// A state, in units, with the slot that it has or would have on each face. The last jug is `outside`.
    struct Place {
        std::array<Amount, maxJugs + 1> held;
        std::array<Amount, maxJugs + 1> room;
        std::array<Slot, std::size_t{2} * (maxJugs + 1)> onFace;
    };

    SlotMoves(const StateIndex& index, const std::vector<Move>& moves)
        : jugCount_(index.puzzle().jugCount), unit_(commonDivisor(index.puzzle())),
          capacity_(index.inUnits(index.puzzle().capacity)) {
        for (int face = 0; face < 2 * jugCount_; ++face) {
            slotsOfZero_[face] = index.face(face).slotOfZero;
            for (int jug = 0; jug < jugCount_; ++jug)
                strides_[jug][face] = index.face(face).stride[jug];
        }
        for (const Move move : moves) {
            const int from = move.isFill() ? outside : move.from;
            const int to = move.isEmpty() ? outside : move.to;
            const bool isPour = from != outside && to != outside;
            rows_.push_back({from, to, isPour ? strides_[to][StateIndex::emptyFace(from)] : 0,
                             isPour ? strides_[from][StateIndex::fullFace(to)] : 0});
        }
    }

    Place placeOf(const State& state) const {
        Place place{};
        ByFace onFace = slotsOfZero_;
        for (int jug = 0; jug < jugCount_; ++jug) {
            const Amount held = unit_ > 1 ? state[jug] / unit_ : state[jug];
            place.held[jug] = held;
            place.room[jug] = capacity_[jug] - held;
            for (std::size_t face = 0; face < onFace.size(); ++face)
                onFace[face] += strides_[jug][face] * held;
        }
        std::ranges::copy(onFace, place.onFace.begin());
        place.held[outside] = place.room[outside] = INT_MAX;
        return place;
    }

    /// Calls visit(slot) for each face that the state is on.
    template <class Visit>
    void forEachSlot(const Place& place, Visit visit) const {
        unsigned faces = 0;
        for (int jug = 0; jug < jugCount_; ++jug) {
            faces |= static_cast<unsigned>(place.held[jug] == 0) << StateIndex::emptyFace(jug);
            faces |= static_cast<unsigned>(place.room[jug] == 0) << StateIndex::fullFace(jug);
        }
        for (; faces != 0; faces &= faces - 1)
            visit(place.onFace[std::countr_zero(faces)]);
    }

    /// Calls visit(n, amount, slot) for the nth move, even if it changes nothing.
    template <class Visit>
    void forEachMove(const Place& place, Visit visit) const {
        int n = 0;
        for (const Row& row : rows_) {
            const Amount held = place.held[row.from];
            const Amount room = place.room[row.to];
            // Slots are linear in the amounts, so a pour shifts the slot on the face where it ends.
            const Slot ifEmptied = place.onFace[StateIndex::emptyFace(row.from)] + row.strideOfTarget * held;
            const Slot ifFilled = place.onFace[StateIndex::fullFace(row.to)] - row.strideOfSource * room;
            const Slot isEmptied = held <= room ? ~Slot{0} : 0;
            visit(n++, std::min(held, room) * unit_, (ifEmptied & isEmptied) | (ifFilled & ~isEmptied));
        }
    }

private:
    using ByFace = std::array<Slot, std::size_t{2} * maxJugs>;

    /// The tap and the drain are one more jug, which never runs out of water or of room.
    static constexpr int outside = maxJugs;

    struct Row {
        int from;
        int to;
        Slot strideOfTarget; ///< On the face where the source is empty.
        Slot strideOfSource; ///< On the face where the target is full.
    };

    int jugCount_;
    Amount unit_;
    State capacity_;
    ByFace slotsOfZero_{};
    std::array<ByFace, maxJugs> strides_{};
    std::vector<Row> rows_;
};

} // namespace decant
