#include "solver/search/id_store.h"

#include "solver/search/dense/slot_moves.h"
#include "solver/search/packed_states.h"
#include "solver/search/strategy.h"

namespace decant {
namespace {

/// Where the moves lead from one state, by each move's place in the list. All are looked up before any is
/// visited, so that no guess at a branch holds up the lookups, and their cache misses overlap.
struct Arrivals {
    std::uint64_t wanted; ///< A bit for each move that may matter to a frontier.
    std::array<Amount, possibleMoveCount(maxJugs)> amounts;
    std::array<StateId, possibleMoveCount(maxJugs)> ids;

    template <class Visit>
    void forEachWanted(Visit visit) const {
        for (std::uint64_t left = wanted; left != 0; left &= left - 1)
            visit(std::countr_zero(left));
    }
};

template <class Key>
class HashedIds {
public:
    HashedIds(const Puzzle& /*puzzle*/, Strategy /*strategy*/, const KeyList<Key>& list)
        : list_(&list), ids_({0}, 0, {list.keys.data()}, {list.keys.data()}) {}

    void lookUp(const State& state, const Key& key, Arrivals& arrivals) const {
        std::uint64_t wanted = 0;
        for (std::size_t n = 0; n < list_->moves.size(); ++n) {
            arrivals.amounts[n] = amountMoved(list_->capacity, state, list_->moves[n].move);
            wanted |= static_cast<std::uint64_t>(arrivals.amounts[n] > 0) << n;
        }
        arrivals.wanted = wanted;
        arrivals.forEachWanted([&](int n) {
            const auto found = ids_.find(list_->moves[n].after(arrivals.amounts[n], key));
            arrivals.ids[n] = found != ids_.end() ? *found : Successor::unseen;
        });
    }

    void add(StateId id) { ids_.insert(id); }

private:
    const KeyList<Key>* list_;
    KeySet<StateId, Key> ids_;
};

/// An id for each slot of the dense index. Most moves lead back to a state that has been expanded, which no
/// frontier wants. A bit for each slot tells that, and fits in the cache where the ids do not.
template <class Key>
class SlottedIds {
public:
    SlottedIds(const Puzzle& puzzle, Strategy strategy, const KeyList<Key>& list)
        : SlottedIds(StateIndex(puzzle), strategy, list) {}

    void lookUp(const State& state, const Key& /*key*/, Arrivals& arrivals) {
        const SlotMoves::Place place = moves_.placeOf(state);
        moves_.forEachSlot(place, [&](Slot slot) { expanded_[slot / 64] |= std::uint64_t{1} << slot % 64; });

        std::uint64_t wanted = 0;
        moves_.forEachMove(place, [&](int n, Amount amount, Slot slot) {
            arrivals.amounts[n] = amount;
            slots_[n] = slot;
            wanted |= (~expanded_[slot / 64] >> slot % 64 & 1) << n;
        });
        arrivals.wanted = wanted;
        arrivals.forEachWanted([&](int n) { arrivals.ids[n] = idsAfter_[slots_[n]] - 1; });
    }

    void add(StateId id) {
        moves_.forEachSlot(moves_.placeOf(list_->packing.unpack(list_->keys[id])),
                           [&](Slot slot) { idsAfter_[slot] = id + 1; });
    }

private:
    SlottedIds(const StateIndex& index, Strategy strategy, const KeyList<Key>& list)
        : list_(&list), moves_(index, movesTriedBy(strategy, index.puzzle())), idsAfter_(index.size()),
          expanded_(index.size() / 64 + 1) {
        add(0);
    }

    const KeyList<Key>* list_;
    SlotMoves moves_;
    ZeroedArray<StateId> idsAfter_; ///< Plus one, so that untouched memory means unseen.
    ZeroedArray<std::uint64_t> expanded_;
    std::array<Slot, possibleMoveCount(maxJugs)> slots_{}; ///< By move, during a lookup.
};

template <class Key, template <class> class Ids>
class IdStore {
public:
    struct Next : Successor {
        Key key;
    };

    IdStore(const Puzzle& puzzle, Strategy strategy, StateId room)
        : list_(std::make_shared<KeyList<Key>>(puzzle, movesTriedBy(strategy, puzzle), room)),
          ids_(puzzle, strategy, *list_) {}

    std::shared_ptr<const StateList> states() const { return list_; }

    template <class Visit>
    void forEachSuccessor(StateId id, Visit visit) {
        const Key key = list_->keys[id];
        const State state = list_->packing.unpack(key);
        ids_.lookUp(state, key, arrivals_);
        arrivals_.forEachWanted([&](int n) {
            const auto& each = list_->moves[n];
            const Amount amount = arrivals_.amounts[n];
            visit(Next{{&state, each.move, amount, arrivals_.ids[n]}, each.after(amount, key)});
        });
    }

    bool addIfNew(const Next& next, StateId id) {
        if (next.id != Successor::unseen)
            return false;
        list_->keys[id] = next.key;
        ids_.add(id);
        return true;
    }

private:
    std::shared_ptr<KeyList<Key>> list_;
    Ids<Key> ids_;
    Arrivals arrivals_{};
};

template <class Frontier>
std::unique_ptr<Engine> engineFor(Frontier& frontier, Strategy strategy, const Puzzle& puzzle, StoreKind kind,
                                  StateId room) {
    return withKeyFor(puzzle, [&]<class Key>(Key) {
        if (kind == StoreKind::Dense)
            return engineWith(std::move(frontier), IdStore<Key, SlottedIds>(puzzle, strategy, room));
        return engineWith(std::move(frontier), IdStore<Key, HashedIds>(puzzle, strategy, room));
    });
}

} // namespace

std::unique_ptr<Engine> makeIdEngine(Stack stack, const Puzzle& puzzle, StoreKind kind, StateId room) {
    return engineFor(stack, Strategy::DepthFirst, puzzle, kind, room);
}

std::unique_ptr<Engine> makeIdEngine(Heap heap, const Puzzle& puzzle, StoreKind kind, StateId room) {
    return engineFor(heap, Strategy::Dijkstra, puzzle, kind, room);
}

} // namespace decant
