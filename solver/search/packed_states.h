#pragma once

#include "solver/search/state_list.h"
#include "solver/search/zeroed_array.h"

#include <bit>
#include <boost/unordered/unordered_flat_set.hpp>

namespace decant {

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

/// States as packed keys, and the moves on those.
template <class Key>
class KeyList : public StateList {
public:
    /// Begins with the start in it.
    KeyList(const Puzzle& puzzle, const std::vector<Move>& inOrder, StateId room)
        : packing(puzzle), capacity(puzzle.capacity), keys(room) {
        for (const Move move : inOrder)
            moves.push_back({move, packing.pack<Key>(afterMoving(1, {}, move))});
        keys[0] = packing.pack<Key>(puzzle.start);
    }

    State at(StateId id) const override { return packing.unpack(keys[id]); }

    std::optional<StateId> find(const State& state, StateId first, StateId end) const override {
        const Key wanted = packing.pack<Key>(state);
        for (StateId id = first; id < end; ++id) {
            if (isSame(keys[id], wanted) && at(id) == state) // too large an amount packs like another state
                return id;
        }
        return std::nullopt;
    }

    struct PackedMove {
        Move move;
        Key changeByOne;

        Key after(Amount amount, Key key) const {
            for (std::size_t word = 0; word < key.size(); ++word)
                key[word] += amount * changeByOne[word];
            return key;
        }
    };

    Packing packing;
    State capacity;
    std::vector<PackedMove> moves;
    ZeroedArray<Key> keys;
};

/// Calls make with an empty key that is wide enough for the puzzle's states.
template <class Make>
auto withKeyFor(const Puzzle& puzzle, Make make) {
    switch (Packing(puzzle).wordCount()) {
    case 1: return make(std::array<std::uint64_t, 1>{});
    case 2: return make(std::array<std::uint64_t, 2>{});
    default: return make(std::array<std::uint64_t, 3>{});
    }
}

/// Hashes and compares keys, and ids by their keys.
template <class Key>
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

/// Of keys, or of the ids that stand for them.
template <class Entry, class Key>
using KeySet = boost::unordered_flat_set<Entry, ByKey<Key>, ByKey<Key>, HugePageAllocator<Entry>>;

} // namespace decant
