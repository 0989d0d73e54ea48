#include "solver/puzzle/obstacles.h"

#include "solver/puzzle/box.h"

namespace decant {
namespace {

/// Calls visit with boxes whose states, taken together, are those that meet a goal on the jugs' amounts.
template <class Visit>
void forEachBoxOf(const Goal& goal, const Puzzle& puzzle, Visit visit) {
    Box box{.high = puzzle.capacity};
    if (goal.kind == Goal::Kind::Amounts) {
        for (int jug = 0; jug < puzzle.jugCount; ++jug) {
            if (goal.amounts[jug] != Goal::anyAmount)
                box = box.with(jug, goal.amounts[jug]);
        }
        visit(box);
    } else if (goal.kind == Goal::Kind::AnyJug) {
        for (int jug = 0; jug < puzzle.jugCount; ++jug) {
            if (goal.value <= puzzle.capacity[jug])
                visit(box.with(jug, static_cast<Amount>(goal.value)));
        }
    } else if (goal.kind == Goal::Kind::Halves) {
        const auto half = static_cast<Amount>(goal.value / 2);
        for (int jug = 0; jug < puzzle.jugCount; ++jug) {
            for (int other = 0; other < jug; ++other) {
                if (half <= std::min(puzzle.capacity[jug], puzzle.capacity[other]))
                    visit(box.with(jug, half).with(other, half));
            }
        }
    }
}

struct Totals {
    std::int64_t least = INT64_MAX;
    std::int64_t most = INT64_MIN;
};

Totals totalsAllowed(const Puzzle& puzzle) {
    return {puzzle.allowed.empty ? 0 : totalOf(puzzle.start),
            totalOf(puzzle.allowed.fill ? puzzle.capacity : puzzle.start)};
}

Totals totalsMeeting(const Goal& goal, const Puzzle& puzzle) {
    if (goal.kind == Goal::Kind::Total)
        return {goal.value, goal.value};
    Totals totals;
    forEachBoxOf(goal, puzzle, [&](const Box& box) {
        totals = {std::min(totals.least, totalOf(box.low)), std::max(totals.most, totalOf(box.high))};
    });
    return totals;
}

std::optional<std::int64_t> amountOffTheDivisor(const Goal& goal, Amount divisor) {
    if (goal.kind != Goal::Kind::Amounts) {
        const std::int64_t amount = goal.kind == Goal::Kind::Halves ? goal.value / 2 : goal.value;
        return amount % divisor != 0 ? std::optional(amount) : std::nullopt;
    }
    for (const Amount amount : goal.amounts) {
        if (amount != Goal::anyAmount && amount % divisor != 0)
            return amount;
    }
    return std::nullopt;
}

bool canHaveEmptyOrFullJug(const Goal& goal, const Puzzle& puzzle, Totals allowed) {
    bool can = goal.kind == Goal::Kind::Total; // by filling the jugs one after another
    forEachBoxOf(goal, puzzle, [&](const Box& box) {
        for (int jug = 0; jug < puzzle.jugCount && !can; ++jug) {
            for (const Amount amount : {0, puzzle.capacity[jug]}) {
                const Box face = box.with(jug, amount);
                can = can || (amount >= box.low[jug] && amount <= box.high[jug] &&
                              totalOf(face.low) <= allowed.most && totalOf(face.high) >= allowed.least);
            }
        }
    });
    return can;
}

} // namespace

std::optional<Obstacle> obstacleTo(const Goal& goal, const Puzzle& puzzle) {
    using Kind = Obstacle::Kind;
    if (goal.matches(puzzle.start, puzzle.jugCount))
        return std::nullopt;
    if (goal.kind == Goal::Kind::Halves && goal.value % 2 != 0)
        return Obstacle{Kind::OddToHalve, goal.value};
    for (int jug = 0; goal.kind == Goal::Kind::Amounts && jug < puzzle.jugCount; ++jug) {
        if (goal.amounts[jug] > puzzle.capacity[jug])
            return Obstacle{Kind::MoreThanItsJugHolds, goal.amounts[jug], jug};
    }
    if (const std::optional<std::int64_t> amount = amountOffTheDivisor(goal, commonDivisor(puzzle)))
        return Obstacle{Kind::CommonDivisor, *amount};
    const Totals needed = totalsMeeting(goal, puzzle);
    if (needed.least > totalOf(puzzle.capacity))
        return Obstacle{Kind::MoreThanJugsHold, goal.value};
    const Totals allowed = totalsAllowed(puzzle);
    if (needed.least > allowed.most)
        return Obstacle{Kind::TotalCannotRise, needed.least};
    if (needed.most < allowed.least)
        return Obstacle{Kind::TotalCannotFall, needed.most};
    if (!canHaveEmptyOrFullJug(goal, puzzle, allowed))
        return Obstacle{Kind::NoJugEmptyOrFull};
    return std::nullopt;
}

} // namespace decant
