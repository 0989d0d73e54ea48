#include "solver/search/dense/dense_store.h"

#include "solver/search/zeroed_array.h"

#include <cassert>
#include <utility>

namespace decant {
namespace {

/// Calls body with 0, 1, … Count - 1 as compile-time constants.
template <int Count, class Body>
void unrolled(Body body) {
    [&]<int... N>(std::integer_sequence<int, N...>) {
        (body(std::integral_constant<int, N>()), ...);
    }
    (std::make_integer_sequence<int, Count>());
}

/// What the compiler may assume, so that it can unroll every loop over jugs and moves.
template <int JugCount, bool IsBorder = false>
struct Shape {
    static constexpr int jugCount = JugCount;
    static constexpr int faceCount = 2 * JugCount;
    static constexpr int moveCount = possibleMoveCount(JugCount);
    /// Two jugs with all moves allowed: each face is a whole side of a rectangle.
    static constexpr bool isBorder = IsBorder;
};

class SlotList : public StateList {
public:
    explicit SlotList(const StateIndex& numbering)
        : index(numbering), slots(static_cast<std::size_t>(numbering.slotCount())) {}

    State at(StateId id) const override { return index.stateAt(slots[id]); }

    std::optional<StateId> find(const State& state, StateId first, StateId end) const override {
        if (!index.admits(state))
            return std::nullopt;
        const Slot* found = slots.data() + end;
        index.forEachSlot(state, [&](Slot slot) { found = std::find(slots.data() + first, found, slot); });
        const auto id = static_cast<StateId>(found - slots.data());
        return id < end ? std::optional(id) : std::nullopt;
    }

    StateIndex index;
    ZeroedArray<Slot> slots;
};

/// Amounts here are in units of the common divisor.
template <class Shape>
class DenseStore {
public:
    /// Most successors have been seen, and for those the slot is all that needs working out.
    struct Successor {
        Slot slot;
        const State& before;
        Move move;
    };

    explicit DenseStore(const StateIndex& index)
        : list_(std::make_shared<SlotList>(index)), index_(&list_->index), slots_(list_->slots.data()),
          bits_(std::make_shared<ZeroedArray<std::uint64_t>>(index.size() / 64 + 1)), seen_(bits_->data()),
          capacity_(index.inUnits(index.puzzle().capacity)), allowed_(index.puzzle().allowed) {
        index.forEachSlot(index.puzzle().start, [&](Slot slot) { markSeen(slot); });
        slots_[0] = index.face(StateIndex::startFace).first;
    }

    std::shared_ptr<const StateList> states() const { return list_; }

    template <class Visit>
    void forEachSuccessor(StateId id, Visit visit) const {
        const Slot slot = slots_[id];
        const auto along = [&](int face) { return static_cast<Amount>(slot - index_->face(face).first); };
        // Knowing the side lets the compiler drop the moves that change nothing on it.
        if (!Shape::isBorder || id == 0)
            tryMoves(index_->unitsAt(slot, Shape::jugCount), visit);
        else if (along(1) < 0)
            tryMoves({0, static_cast<Amount>(slot)}, visit);
        else if (along(2) < 0)
            tryMoves({capacity_[0], along(1)}, visit);
        else if (along(3) < 0)
            tryMoves({along(2), 0}, visit);
        else
            tryMoves({along(3), capacity_[1]}, visit);
    }

    bool addIfNew(const Successor& next, StateId id) {
        if (isSeen(next.slot))
            return false;
        markSeen(next.slot);
        // The slot is on the face of one jug; the state may have more on the others'.
        const int faceJug = emptiesSource(next.before, next.move) ? next.move.from : next.move.to;
        const State state = afterMove(capacity_, next.before, next.move);
        unrolled<Shape::jugCount>([&](int jug) {
            if (jug == faceJug)
                return;
            if (state[jug] == 0)
                markSeen(slotOn(StateIndex::emptyFace(jug), state));
            else if (state[jug] == capacity_[jug])
                markSeen(slotOn(StateIndex::fullFace(jug), state));
        });
        slots_[id] = next.slot;
        return true;
    }

private:
    bool isSeen(Slot slot) const { return (seen_[slot / 64] >> (slot % 64) & 1) != 0; }
    void markSeen(Slot slot) { seen_[slot / 64] |= std::uint64_t{1} << (slot % 64); }
    Slot stride(int face, int jug) const { return Shape::isBorder ? 1 : index_->face(face).stride[jug]; }

    Slot slotOn(int face, const State& state) const {
        Slot slot = Shape::isBorder && face == 0 ? 0 : index_->face(face).slotOfZero;
        unrolled<Shape::jugCount>(
            [&](int jug) { slot += jug == StateIndex::jugOf(face) ? 0 : stride(face, jug) * state[jug]; });
        return slot;
    }

    /// If not, it fills its target.
    bool emptiesSource(const State& state, Move move) const {
        return !move.isFill() && amountMoved(capacity_, state, move) == state[move.from];
    }

    /// Slots are linear in the amounts, so a pour shifts the slot that the state has, or would have, on the
    /// face where the pour ends.
    Slot slotAfter(const State& state, Move move, const Slot* onFace) const {
        const int emptied = StateIndex::emptyFace(move.from);
        const int filled = StateIndex::fullFace(move.to);
        if (move.isFill() || move.isEmpty())
            return onFace[move.isFill() ? filled : emptied];
        const Amount amount = amountMoved(capacity_, state, move);
        const Slot ifEmptied = onFace[emptied] + stride(emptied, move.to) * amount;
        const Slot ifFilled = onFace[filled] - stride(filled, move.from) * amount;
        return emptiesSource(state, move) ? ifEmptied : ifFilled;
    }

    template <class Visit>
    void tryMoves(const State& state, Visit visit) const {
        std::array<Slot, Shape::faceCount> onFace{};
        unrolled<Shape::faceCount>([&](int face) { onFace[face] = slotOn(face, state); });
        unrolled<Shape::moveCount>([&](auto n) {
            constexpr Move move = nthMove(Shape::jugCount, n);
            // Off the border, asking whether a move changes anything costs more than looking it up.
            if (Shape::isBorder ? amountMoved(capacity_, state, move) != 0 : allowed_.contains(move))
                visit(Successor{slotAfter(state, move, onFace.data()), state, move});
        });
    }

    std::shared_ptr<SlotList> list_;
    const StateIndex* index_;
    Slot* slots_;
    // Held apart, because an array's deleter takes its own address, which would keep this object in memory.
    std::shared_ptr<ZeroedArray<std::uint64_t>> bits_;
    std::uint64_t* seen_;
    State capacity_;
    AllowedMoves allowed_;
};

} // namespace

std::unique_ptr<Engine> makeDenseEngine(const Queue& queue, const StateIndex& index) {
    assert(index.withinLimit());
    const auto engineFor = [&]<class Shape>(Shape) { return engineWith(queue, DenseStore<Shape>(index)); };
    const bool hasAllMoves = index.puzzle().allowed == AllowedMoves{};
    switch (index.puzzle().jugCount) {
    case 2: return hasAllMoves ? engineFor(Shape<2, true>()) : engineFor(Shape<2>());
    case 3: return engineFor(Shape<3>());
    case 4: return engineFor(Shape<4>());
    case 5: return engineFor(Shape<5>());
    default: return engineFor(Shape<maxJugs>());
    }
}

} // namespace decant
