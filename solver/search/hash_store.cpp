#include "solver/search/hash_store.h"

#include "solver/search/zeroed_array.h"

#include <bit>
#include <boost/unordered/unordered_flat_set.hpp>

namespace decant {
namespace {

/// Puts a state's amounts side by side in as few 64-bit words as will hold them.
class Packing {
public:
    explicit Packing(const Puzzle& puzzle) : jugCount_(puzzle.jugCount) {
        for (int jug = 0, shift = 0; jug < jugCount_; ++jug) {
            const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(puzzle.capacity[jug])));
            if (shift + bits > 64) {
                ++wordCount_;
                shift = 0;
            }
            fields_[jug] = {wordCount_ - 1, shift, (std::uint64_t{1} << bits) - 1};
            shift += bits;
        }
    }

    int wordCount() const { return wordCount_; }

    /// Packing is linear, so the amounts of a change may be negative.
    template <class Key>
    Key pack(const State& state) const {
        Key key{};
        for (int jug = 0; jug < jugCount_; ++jug)
            key[fields_[jug].word] += static_cast<std::uint64_t>(state[jug]) << fields_[jug].shift;
        return key;
    }

    template <class Key>
    State unpack(const Key& key) const {
        State state{};
        for (int jug = 0; jug < jugCount_; ++jug)
            state[jug] =
                static_cast<Amount>(key[fields_[jug].word] >> fields_[jug].shift & fields_[jug].mask);
        return state;
    }

private:
    struct Field {
        int word;
        int shift;
        std::uint64_t mask;
    };

    int jugCount_;
    int wordCount_ = 1;
    std::array<Field, maxJugs> fields_{};
};

/// Word by word, because std::array's own comparison calls memcmp.
template <class Key>
bool isSame(const Key& a, const Key& b) {
    return std::equal(a.begin(), a.end(), b.begin(), std::equal_to());
}

template <class Key>
class KeyList : public StateList {
public:
    KeyList(const Packing& layout, StateId room) : packing(layout), keys(room) {}

    State at(StateId id) const override { return packing.unpack(keys[id]); }

    std::optional<StateId> find(const State& state, StateId first, StateId end) const override {
        const Key wanted = packing.pack<Key>(state);
        for (StateId id = first; id < end; ++id) {
            if (isSame(keys[id], wanted) && at(id) == state) // too large an amount packs like another state
                return id;
        }
        return std::nullopt;
    }

    Packing packing;
    ZeroedArray<Key> keys;
};

template <int WordCount>
class HashStore {
public:
    using Key = std::array<std::uint64_t, WordCount>;

    HashStore(const Puzzle& puzzle, const Packing& packing, StateId room)
        : list_(std::make_shared<KeyList<Key>>(packing, room)), capacity_(puzzle.capacity),
          seen_(0, ByKey{list_->keys.data()}, ByKey{list_->keys.data()}) {
        for (const Move move : movesOf(puzzle))
            moves_.push_back({move, packing.pack<Key>(afterMoving(1, {}, move))});
        addIfNew(packing.pack<Key>(puzzle.start), 0);
    }

    std::shared_ptr<const StateList> states() const { return list_; }

    template <class Visit>
    void forEachSuccessor(StateId id, Visit visit) const {
        const Key key = list_->keys[id];
        const State state = list_->packing.unpack(key);
        for (const PackedMove& each : moves_) {
            const Amount amount = amountMoved(capacity_, state, each.move);
            Key next = key;
            for (int word = 0; word < WordCount; ++word)
                next[word] += amount * each.changeByOne[word];
            if (amount > 0)
                visit(next);
        }
    }

    bool addIfNew(const Key& key, StateId id) {
        if (seen_.contains(key))
            return false;
        list_->keys[id] = key;
        if constexpr (WordCount == 1)
            seen_.insert(key);
        else
            seen_.insert(id);
        return true;
    }

private:
    struct PackedMove {
        Move move;
        Key changeByOne;
    };

    /// A wide key would take too much room in the table, so its id stands for it there.
    using Entry = std::conditional_t<WordCount == 1, Key, StateId>;

    /// Hashes and compares entries by their keys.
    struct ByKey {
        using is_transparent = void;

        const Key* keys;

        const Key& keyOf(StateId id) const { return keys[id]; }
        const Key& keyOf(const Key& key) const { return key; }
        std::size_t operator()(const auto& item) const {
            std::uint64_t sum = 0;
            for (const std::uint64_t word : keyOf(item))
                sum = sum * 0x9E3779B97F4A7C15 + word;
            return sum; // the table mixes it further
        }
        bool operator()(const auto& a, const auto& b) const { return isSame(keyOf(a), keyOf(b)); }
    };

    std::shared_ptr<KeyList<Key>> list_;
    State capacity_;
    std::vector<PackedMove> moves_;
    boost::unordered_flat_set<Entry, ByKey, ByKey, HugePageAllocator<Entry>> seen_;
};

template <int WordCount>
std::unique_ptr<Engine> engineFor(const Puzzle& puzzle, const Packing& packing, StateId room) {
    return std::make_unique<EngineWith<HashStore<WordCount>>>(HashStore<WordCount>(puzzle, packing, room));
}

} // namespace

std::unique_ptr<Engine> makeHashEngine(const Puzzle& puzzle, StateId room) {
    const Packing packing(puzzle);
    switch (packing.wordCount()) {
    case 1: return engineFor<1>(puzzle, packing, room);
    case 2: return engineFor<2>(puzzle, packing, room);
    default: return engineFor<3>(puzzle, packing, room);
    }
}

} // namespace decant
