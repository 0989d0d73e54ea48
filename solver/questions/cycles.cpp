#include "solver/questions/cycles.h"

#include <span>

namespace decant {
namespace {

constexpr int fewestMoves = 12;
constexpr int mostMoves = 250'000;
constexpr int longestCycle = 8;
constexpr int fewestRounds = 3;

/// Its first step is the start, which has no move.
using Steps = std::span<const Step>;

struct Cycle {
    int first = 1; ///< The step of its first move.
    int length = 1;
    int rounds = 0;

    int moveCount() const { return length * rounds; }
};

/// The one that covers the most moves.
Cycle longestCycleIn(Steps steps) {
    Cycle best;
    for (int length = 2; length <= longestCycle; ++length) {
        for (int first = 1, end = 1 + length; end <= std::ssize(steps); ++end) {
            if (end < std::ssize(steps) && steps[end].move == steps[end - length].move)
                continue;
            const Cycle cycle{first, length, (end - first) / length};
            if (cycle.rounds >= fewestRounds && cycle.moveCount() > best.moveCount() + best.length)
                best = cycle;
            first = end - length + 1;
        }
    }
    return best;
}

/// Empty unless each round changes just one jug, and by the same amount.
Message effectOf(const Cycle& cycle, Steps steps) {
    const auto changeIn = [&](int round) {
        State change = steps[cycle.first - 1 + (round + 1) * cycle.length].state;
        for (int jug = 0; jug < maxJugs; ++jug)
            change[jug] -= steps[cycle.first - 1 + round * cycle.length].state[jug];
        return change;
    };
    const State change = changeIn(0);
    for (int round = 1; round < cycle.rounds; ++round) {
        if (changeIn(round) != change)
            return {};
    }
    if (std::ranges::count(change, 0) != maxJugs - 1)
        return {};
    int jug = 0;
    while (change[jug] == 0)
        ++jug;
    Message sentence = change[jug] > 0 ? Message::tr("Each round leaves %1 more in %2.")
                                       : Message::tr("Each round leaves %1 less in %2.");
    return std::move(sentence).arg(std::abs(change[jug])).arg(jugName(jug));
}

Message describe(const Cycle& cycle, Steps steps) {
    Message moves = moveName(steps[cycle.first].move);
    for (int n = 1; n < cycle.length; ++n)
        moves = Message::tr("%1, %2").arg(moves).arg(moveName(steps[cycle.first + n].move));
    return joined(Message::tr("Moves %1 to %2 are one cycle, %3 times over: %4.")
                      .arg(cycle.first)
                      .arg(cycle.first + cycle.moveCount() - 1)
                      .arg(cycle.rounds)
                      .arg(moves),
                  effectOf(cycle, steps));
}

/// How many moves from the start fill the source when it is empty, empty the target when it is full, and
/// otherwise pour.
int movesByRule(const Puzzle& puzzle, Steps steps, Move pour) {
    const auto next = [&](const State& state) {
        if (state[pour.to] == puzzle.capacity[pour.to])
            return Move{pour.to, Move::drain};
        return state[pour.from] == 0 ? Move{Move::tap, pour.from} : pour;
    };
    int moves = 0;
    while (moves + 1 < std::ssize(steps) && steps[moves + 1].move == next(steps[moves].state))
        ++moves;
    return moves;
}

} // namespace

Message describeRepetition(const Puzzle& puzzle, const Path& path) {
    const int moveCount = std::min(path.moveCount(), mostMoves);
    if (moveCount < fewestMoves)
        return {};
    const std::vector<Step> steps = path.steps(0, moveCount);
    const Cycle cycle = longestCycleIn(steps);
    if (4 * cycle.moveCount() >= 3 * moveCount)
        return describe(cycle, steps);
    int repeats = 0;
    for (int step = 1 + cycle.length; step <= moveCount; ++step)
        repeats += steps[step].move == steps[step - cycle.length].move ? 1 : 0;
    if (20 * repeats >= 19 * moveCount) {
        return joined(describe(cycle, steps), moveCount == path.moveCount()
                                                  ? Message::tr("The rest of the path is much the same.")
                                                  : Message());
    }
    for (const Move pour : {Move{0, 1}, Move{1, 0}}) {
        if (const int moves = movesByRule(puzzle, steps, pour); 4 * moves >= 3 * moveCount) {
            return Message::
                tr("Moves 1 to %1 repeat one rule: empty %3 if it is full, fill %2 if it is empty, and otherwise pour %2 into %3.")
                    .arg(moves)
                    .arg(jugName(pour.from))
                    .arg(jugName(pour.to));
        }
    }
    return 4 * cycle.moveCount() >= moveCount && cycle.moveCount() >= fewestMoves ? describe(cycle, steps)
                                                                                  : Message();
}

} // namespace decant
