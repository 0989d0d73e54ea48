#include "solver/search/id_store.h"

#include "solver/search/dense/state_index.h"
#include "solver/search/packed_states.h"
#include "solver/search/strategy.h"

#include <span>

namespace decant {
namespace {

template <class Key>
class HashedIds {
public:
    HashedIds(const Puzzle& /*puzzle*/, const Key* keys) : ids_({0}, 0, {keys}, {keys}) {}

    StateId find(const Key& key, const Successor& /*next*/) const {
        const auto found = ids_.find(key);
        return found != ids_.end() ? *found : Successor::unseen;
    }

    void add(const Successor& /*next*/, StateId id) { ids_.insert(id); }

private:
    KeySet<StateId, Key> ids_;
};

/// An id for each slot of the dense index.
template <class Key>
class SlottedIds {
public:
    SlottedIds(const Puzzle& puzzle, const Key* /*keys*/) : index_(puzzle), idsAfter_(index_.size()) {
        add(puzzle.start, 0);
    }

    StateId find(const Key& /*key*/, const Successor& next) const {
        return idsAfter_[index_.slotAfter(*next.before, next.move, next.amount)] - 1;
    }

    void add(const Successor& next, StateId id) { add(next.state(), id); }

private:
    void add(const State& state, StateId id) {
        index_.forEachSlot(state, [&](Slot slot) { idsAfter_[slot] = id + 1; });
    }

    StateIndex index_;
    ZeroedArray<StateId> idsAfter_; ///< Plus one, so that untouched memory means unseen.
};

template <class Key, template <class> class Ids>
class IdStore {
public:
    struct Next : Successor {
        Key key;
    };

    IdStore(const Puzzle& puzzle, Strategy strategy, StateId room)
        : list_(std::make_shared<KeyList<Key>>(puzzle, movesTriedBy(strategy, puzzle), room)),
          ids_(puzzle, list_->keys.data()) {}

    std::shared_ptr<const StateList> states() const { return list_; }

    template <class Visit>
    void forEachSuccessor(StateId id, Visit visit) {
        const Key key = list_->keys[id];
        const State state = list_->packing.unpack(key);
        // In three passes, so that no guess at a branch holds up the lookups, and their cache misses overlap.
        std::size_t count = 0;
        for (const auto& each : list_->moves) {
            const Amount amount = amountMoved(list_->capacity, state, each.move);
            nexts_[count] = {{&state, each.move, amount, Successor::unseen}, each.after(amount, key)};
            count += amount > 0 ? 1 : 0;
        }
        for (Next& next : std::span(nexts_).first(count))
            next.id = ids_.find(next.key, next);
        for (const Next& next : std::span(nexts_).first(count))
            visit(next);
    }

    bool addIfNew(const Next& next, StateId id) {
        if (next.id != Successor::unseen)
            return false;
        list_->keys[id] = next.key;
        ids_.add(next, id);
        return true;
    }

private:
    std::shared_ptr<KeyList<Key>> list_;
    Ids<Key> ids_;
    std::array<Next, possibleMoveCount(maxJugs)> nexts_{};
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
