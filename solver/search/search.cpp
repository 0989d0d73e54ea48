#include "solver/search/search.h"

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

/// Expands states into the trace's arrays. It is copied onto the stack for each batch: there the compiler
/// can see that stores to those arrays leave its fields alone, and keeps them in registers.
template <class Shape>
struct Expander {
    const StateIndex* index;
    State capacity;
    AllowedMoves allowed;
    std::uint64_t* seen;
    Slot* slots;
    StateId* parents;
    StateId head = 0;
    StateId size = 0;

    bool isSeen(Slot slot) const { return (seen[slot / 64] >> (slot % 64) & 1) != 0; }
    void markSeen(Slot slot) const { seen[slot / 64] |= std::uint64_t{1} << (slot % 64); }
    Slot stride(int face, int jug) const { return Shape::isBorder ? 1 : index->face(face).stride[jug]; }

    Slot slotOn(int face, const State& state) const {
        Slot slot = Shape::isBorder && face == 0 ? 0 : index->face(face).slotOfZero;
        unrolled<Shape::jugCount>(
            [&](int jug) { slot += jug == StateIndex::jugOf(face) ? 0 : stride(face, jug) * state[jug]; });
        return slot;
    }

    /// If not, it fills its target.
    bool emptiesSource(const State& state, Move move) const {
        return !move.isFill() && amountMoved(capacity, state, move) == state[move.from];
    }

    /// Slots are linear in the amounts, so a pour shifts the slot that the state has, or would have, on the
    /// face where the pour ends.
    Slot slotAfter(const State& state, Move move, const Slot* onFace) const {
        const int emptied = StateIndex::emptyFace(move.from);
        const int filled = StateIndex::fullFace(move.to);
        if (move.isFill() || move.isEmpty())
            return onFace[move.isFill() ? filled : emptied];
        const Amount amount = amountMoved(capacity, state, move);
        const Slot ifEmptied = onFace[emptied] + stride(emptied, move.to) * amount;
        const Slot ifFilled = onFace[filled] - stride(filled, move.from) * amount;
        return emptiesSource(state, move) ? ifEmptied : ifFilled;
    }

    /// The slot is on the face of one jug; the state may have more on the others'.
    void record(const State& state, Slot slot, int faceJug) {
        markSeen(slot);
        unrolled<Shape::jugCount>([&](int jug) {
            if (jug == faceJug)
                return;
            if (state[jug] == 0)
                markSeen(slotOn(StateIndex::emptyFace(jug), state));
            else if (state[jug] == capacity[jug])
                markSeen(slotOn(StateIndex::fullFace(jug), state));
        });
        slots[size] = slot;
        parents[size++] = head;
    }

    void expand(const State& state) {
        std::array<Slot, Shape::faceCount> onFace{};
        unrolled<Shape::faceCount>([&](int face) { onFace[face] = slotOn(face, state); });
        unrolled<Shape::moveCount>([&](auto n) {
            constexpr Move move = nthMove(Shape::jugCount, n);
            // Off the border, asking whether a move changes anything costs more than looking it up.
            if (Shape::isBorder ? amountMoved(capacity, state, move) == 0 : !allowed.contains(move))
                return;
            if (const Slot slot = slotAfter(state, move, onFace.data()); !isSeen(slot))
                record(afterMove(capacity, state, move), slot,
                       emptiesSource(state, move) ? move.from : move.to);
        });
    }

    void expandHead() {
        const Slot slot = slots[head];
        const auto along = [&](int face) { return static_cast<Amount>(slot - index->face(face).first); };
        // Knowing the side lets the compiler drop the moves that change nothing on it.
        if (!Shape::isBorder || head == 0)
            expand(index->unitsAt(slot, Shape::jugCount));
        else if (along(1) < 0)
            expand({0, static_cast<Amount>(slot)});
        else if (along(2) < 0)
            expand({capacity[0], along(1)});
        else if (along(3) < 0)
            expand({along(2), 0});
        else
            expand({along(3), capacity[1]});
    }
};

} // namespace

template <class Shape>
class Search {
public:
    explicit Search(const StateIndex& index) : trace_(index), seen_(index.size() / 64 + 1) {}

    Trace run(const std::stop_token& stop, const Watcher& watcher) && {
        const StateIndex& index = trace_.index_;
        const Puzzle& puzzle = index.puzzle();
        Expander<Shape> expander{&index,       index.inUnits(puzzle.capacity), puzzle.allowed,
                                 seen_.data(), trace_.slots_.data(),           trace_.parents_.data()};
        index.forEachSlot(puzzle.start, [&](Slot slot) { expander.markSeen(slot); });
        trace_.slots_[0] = index.face(StateIndex::startFace).first;
        expander.size = trace_.size_ = trace_.layerCount_ = trace_.layerStarts_[1] = 1;

        const auto isDone = [&] { return expander.head == trace_.size_ || trace_.reachedMoveLimit(); };
        do {
            expandBatch(expander);
        } while ((!watcher || watcher(trace_)) && !isDone() && !stop.stop_requested());
        return std::move(trace_);
    }

private:
#if defined(NDEBUG) && defined(__GNUC__) // with sanitizers, flattening six jugs takes many minutes
    [[gnu::flatten, gnu::noinline]]
#endif
    void
    expandBatch(Expander<Shape>& stored) {
        constexpr StateId batchSize = 1 << 14;
        Expander<Shape> expander = stored;
        const StateId batchEnd = expander.head + batchSize;
        const int moveLimit = trace_.puzzle().moveLimit.value_or(-1);
        StateId* layerStarts = trace_.layerStarts_.data();
        int layer = trace_.layerCount_ - 1;
        StateId layerEnd = layerStarts[layer + 1];
        while (layer != moveLimit && expander.head < batchEnd) {
            expander.expandHead();
            if (++expander.head < layerEnd)
                continue;
            if (expander.head == expander.size)
                break;
            layerStarts[++layer + 1] = layerEnd = expander.size;
        }
        trace_.size_ = expander.size;
        trace_.layerCount_ = layer + 1;
        stored.head = expander.head;
        stored.size = expander.size;
    }

    Trace trace_;
    ZeroedArray<std::uint64_t> seen_;
};

Trace search(const StateIndex& index, const std::stop_token& stop, const Watcher& watcher) {
    const auto run = [&]<class Shape>(Shape) { return Search<Shape>(index).run(stop, watcher); };
    switch (index.puzzle().jugCount) {
    case 2: return index.puzzle().allowed == AllowedMoves{} ? run(Shape<2, true>()) : run(Shape<2>());
    case 3: return run(Shape<3>());
    case 4: return run(Shape<4>());
    case 5: return run(Shape<5>());
    default: return run(Shape<maxJugs>());
    }
}

} // namespace decant
