#include "solver/search/hash_store.h"

#include "solver/search/packed_states.h"

namespace decant {
namespace {

template <class Key>
class HashStore {
public:
    HashStore(const Puzzle& puzzle, StateId room)
        : list_(std::make_shared<KeyList<Key>>(puzzle, movesOf(puzzle), room)),
          seen_(0, {list_->keys.data()}, {list_->keys.data()}) {
        addIfNew(list_->keys[0], 0);
    }

    std::shared_ptr<const StateList> states() const { return list_; }

    template <class Visit>
    void forEachSuccessor(StateId id, Visit visit) const {
        const Key key = list_->keys[id];
        const State state = list_->packing.unpack(key);
        for (const auto& each : list_->moves) {
            if (const Amount amount = amountMoved(list_->capacity, state, each.move); amount > 0)
                visit(each.after(amount, key));
        }
    }

    bool addIfNew(const Key& key, StateId id) {
        if (seen_.contains(key))
            return false;
        list_->keys[id] = key;
        if constexpr (isNarrow)
            seen_.insert(key);
        else
            seen_.insert(id);
        return true;
    }

private:
    /// A wide key would take too much room in the table, so its id stands for it there.
    static constexpr bool isNarrow = sizeof(Key) == 8;

    std::shared_ptr<KeyList<Key>> list_;
    KeySet<std::conditional_t<isNarrow, Key, StateId>, Key> seen_;
};

} // namespace

std::unique_ptr<Engine> makeHashEngine(const Queue& queue, const Puzzle& puzzle, StateId room) {
    return withKeyFor(puzzle,
                      [&]<class Key>(Key) { return engineWith(queue, HashStore<Key>(puzzle, room)); });
}

} // namespace decant
