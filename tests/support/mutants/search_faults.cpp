#include "tests/support/mutants/catalogue.h"

namespace decant::testing {
namespace {

std::string nameOf(Move move) {
    const auto jug = [](int number) { return std::string(1, static_cast<char>('A' + number)); };
    if (move.isFill())
        return "fill " + jug(move.to);
    return move.isEmpty() ? "empty " + jug(move.from) : "pour " + jug(move.from) + jug(move.to);
}

/// What a pour leaves in its source and its target, from what they hold and can hold.
using Pour = std::pair<Amount, Amount> (*)(Amount from, Amount to, Amount fromFull, Amount toFull);

std::pair<Amount, Amount> poured(Amount from, Amount to, Amount toFull) {
    const Amount amount = std::min(from, toFull - to);
    return {from - amount, to + amount};
}

const std::vector<std::pair<std::string, Pour>> wrongPours{
    {"uses the source's capacity",
     [](Amount a, Amount b, Amount aFull, Amount) { return poured(a, b, aFull); }},
    {"spills the rest",
     [](Amount a, Amount b, Amount, Amount full) { return std::pair(0, std::min(a + b, full)); }},
    {"only if all fits", [](Amount a, Amount b, Amount,
                            Amount full) { return a + b <= full ? std::pair(0, a + b) : std::pair(a, b); }},
    {"only if it fills", [](Amount a, Amount b, Amount,
                            Amount full) { return a + b >= full ? poured(a, b, full) : std::pair(a, b); }},
    {"only into an empty jug",
     [](Amount a, Amount b, Amount, Amount full) { return b == 0 ? poured(a, b, full) : std::pair(a, b); }},
    {"tests the wrong capacity",
     [](Amount a, Amount b, Amount aFull, Amount full) {
         return a + b > aFull ? std::pair(a + b - full, full) : std::pair(0, a + b);
     }},
    {"updates the target first",
     [](Amount a, Amount b, Amount, Amount full) {
         const Amount after = std::min(a + b, full);
         return std::pair(a - std::min(a, full - after), after);
     }},
};

} // namespace

void addMoveFaults(Mutants& mutants, const Puzzle& sample) {
    for (const Move wrong : movesOf(sample)) {
        const auto add = [&](const std::string& fault,
                             const std::function<void(const State&, State&)>& instead) {
            const auto mover = [=](const State& capacity, State state, Move move) {
                if (move != wrong)
                    return afterMove(capacity, state, move);
                instead(capacity, state);
                return state;
            };
            mutants.push_back({.name = nameOf(wrong) + " " + fault, .flaw = SearchFlaw{.move = mover}});
        };
        add("is left out", [](const State&, State&) {});
        if (wrong.isFill()) {
            add("uses the other capacity",
                [to = wrong.to](const State& full, State& state) { state[to] = full[1 - to]; });
            add("clears the other jug", [to = wrong.to](const State& full, State& state) {
                state = {};
                state[to] = full[to];
            });
        } else if (wrong.isEmpty()) {
            add("swaps the jugs", [from = wrong.from](const State&, State& state) {
                state[from] = std::exchange(state[1 - from], 0);
            });
        } else {
            for (const auto& entry : wrongPours) {
                add(entry.first, [wrong, pour = entry.second](const State& full, State& state) {
                    std::tie(state[wrong.from], state[wrong.to]) =
                        pour(state[wrong.from], state[wrong.to], full[wrong.from], full[wrong.to]);
                });
            }
        }
    }
}

void addPairsOfMissingMoves(Mutants& mutants, const Puzzle& sample) {
    const std::vector<Move> moves = movesOf(sample);
    for (std::size_t first = 0; first < moves.size(); ++first) {
        for (std::size_t second = first + 1; second < moves.size(); ++second) {
            const auto mover = [one = moves[first], other = moves[second]](const State& full,
                                                                           const State& state, Move move) {
                return move == one || move == other ? state : afterMove(full, state, move);
            };
            mutants.push_back({.name = "neither " + nameOf(moves[first]) + " nor " + nameOf(moves[second]),
                               .flaw = SearchFlaw{.move = mover}});
        }
    }
}

void addOrderFaults(Mutants& mutants) {
    for (const bool backwards : {false, true}) {
        const auto add = [&](const std::string& name, SearchFlaw flaw) {
            flaw.triesMovesBackwards = backwards;
            mutants.push_back({.name = name + (backwards ? ", pours first" : ""), .flaw = std::move(flaw)});
        };
        add("a stack", {.order = SearchFlaw::Order::Stack});
        add("recursion with a seen set", {.order = SearchFlaw::Order::Recursion});
        add("break at a seen state", {.breaksAtSeenState = true});
    }
    mutants.push_back(overlooking("the start is not tested",
                                  [](const Task&, const Visit& visit) { return visit.moves == 0; }));
}

void addKeyFaults(Mutants& mutants, const Judge& judge) {
    using Key = std::int64_t;
    const auto add = [&](const std::string& name, const std::function<Key(Key, Key, const State&)>& key) {
        const auto ofState = [key](const State& full, const State& state) {
            return key(state[0], state[1], full);
        };
        mutants.push_back({.name = "key " + name, .flaw = SearchFlaw{.key = ofState}});
    };
    for (const Key base : {10, 100, 1000, 10'000, 65'536}) {
        if (base < judge.limits[1].most)
            add("a*" + std::to_string(base) + "+b",
                [base](Key a, Key b, const State&) { return a * base + b; });
    }
    add("a*limit+b", [base = judge.limits[1].most](Key a, Key b, const State&) { return a * base + b; });
    add("b*limit+a", [base = judge.limits[0].most](Key a, Key b, const State&) { return b * base + a; });
    add("a*B+b", [](Key a, Key b, const State& full) { return a * full[1] + b; });
    add("a*(A+1)+b", [](Key a, Key b, const State& full) { return a * (full[0] + 1) + b; });
    add("b*(B+1)+a", [](Key a, Key b, const State& full) { return b * (full[1] + 1) + a; });
    add("a*31+b", [](Key a, Key b, const State&) { return a * 31 + b; });

    add("a*97+b", [](Key a, Key b, const State&) { return a * 97 + b; });
    add("a*131+b", [](Key a, Key b, const State&) { return a * 131 + b; });
    add("b*100+a", [](Key a, Key b, const State&) { return b * 100 + a; });
    add("b*A+a", [](Key a, Key b, const State& full) { return b * full[0] + a; });
    add("a<<4|b", [](Key a, Key b, const State&) { return a << 4 | b; });
    add("a<<6|b", [](Key a, Key b, const State&) { return a << 6 | b; });
    add("a<<7|b", [](Key a, Key b, const State&) { return a << 7 | b; });
    add("a+b", [](Key a, Key b, const State&) { return a + b; });
    add("a^b", [](Key a, Key b, const State&) { return a ^ b; });
    add("of a sorted pair",
        [](Key a, Key b, const State&) { return (std::min(a, b) << 32) + std::max(a, b); });
    add("of two bytes", [](Key a, Key b, const State&) { return a % 256 * 256 + b % 256; });
    add("of digits run together, A first",
        [](Key a, Key b, const State&) { return std::stoll("1" + std::to_string(a) + std::to_string(b)); });
    add("of digits run together, B first",
        [](Key a, Key b, const State&) { return std::stoll("1" + std::to_string(b) + std::to_string(a)); });
}

void addSizeFaults(Mutants& mutants, const Judge& judge) {
    const auto addBound = [&](const std::string& name, const std::function<bool(const Visit&)>& isPast) {
        mutants.push_back(failingWhen(name, [isPast](const Task&, const Visits& visits) {
            return std::ranges::any_of(visits, isPast);
        }));
    };
    for (int jug = 0; jug < (judge.limits.size() == 3 ? 3 : 2); ++jug) {
        const std::string array = std::string("array for ") + static_cast<char>('A' + jug);
        const std::int64_t most = judge.limits[jug].most;
        addBound(array + " one short", [=](const Visit& visit) { return visit.state[jug] >= most; });
        addBound(array + " half the size", [=](const Visit& visit) { return visit.state[jug] > most / 2; });
        mutants.push_back(overlooking(array + " guarded one short", [=](const Task&, const Visit& visit) {
            return visit.state[jug] >= most;
        }));
    }
    for (const std::int64_t times : {1, 2, 3}) {
        mutants.push_back(
            failingWhen("queue of " + std::to_string(times) + " times the limit",
                        [size = times * judge.limits[1].most + 5](const Task&, const Visits& visits) {
                            return std::ssize(visits) > size;
                        }));
    }
    for (const int most : {10, 20, 50, 100, 127, 255, 1000, 32'767, 65'535, 100'000}) {
        if (most <= judge.limits[1].most)
            mutants.push_back(
                overlooking("gives up after " + std::to_string(most) + " moves",
                            [most](const Task&, const Visit& visit) { return visit.moves > most; }));
    }
}

} // namespace decant::testing
