#include "solver/questions/explanation.h"

#include "solver/puzzle/obstacles.h"
#include "solver/questions/strategies.h"
#include "solver/search/search.h"

namespace decant {
namespace {

Message whyNotMultiple(const Puzzle& puzzle, std::int64_t amount) {
    Message sentence =
        puzzle.start == State{}
            ? Message::tr(
                  "The capacities %1 have the common divisor %2, so every amount is a multiple of %2, and %3 is not.")
            : Message::tr(
                  "The capacities %1 and the start have the common divisor %2, so every amount is a multiple of %2, and %3 is not.");
    return std::move(sentence)
        .arg(stateText(puzzle.capacity, puzzle.jugCount))
        .arg(commonDivisor(puzzle))
        .arg(amount);
}

Message whyNoJugEmptyOrFull(const Goal& goal, const Puzzle& puzzle) {
    if (!goal.isOneState()) {
        return Message::tr(
            "Every move leaves a jug empty or full, but with the water that there can be, no such state meets the goal.");
    }
    Message sentence =
        puzzle.jugCount == 2
            ? Message::tr("Every move leaves a jug empty or full, but at %1 neither jug is empty or full.")
            : Message::tr("Every move leaves a jug empty or full, but at %1 no jug is empty or full.");
    return std::move(sentence).arg(stateText(goal.amounts, puzzle.jugCount));
}

Message whyRuledOut(Obstacle obstacle, const Goal& goal, const Puzzle& puzzle) {
    switch (obstacle.kind) {
    case Obstacle::Kind::CommonDivisor: return whyNotMultiple(puzzle, obstacle.amount);
    case Obstacle::Kind::OddToHalve:
        return Message::tr("%1 is odd, and every amount is a whole number, so it cannot be halved.")
            .arg(obstacle.amount);
    case Obstacle::Kind::MoreThanItsJugHolds:
        return Message::tr("%1 holds only %2, so it cannot hold %3.")
            .arg(jugName(obstacle.jug))
            .arg(puzzle.capacity[obstacle.jug])
            .arg(obstacle.amount);
    case Obstacle::Kind::MoreThanJugsHold:
        if (goal.kind == Goal::Kind::AnyJug)
            return Message::tr("The largest jug holds only %1, so no jug can hold %2.")
                .arg(std::ranges::max(puzzle.capacity))
                .arg(obstacle.amount);
        return Message::tr("Together the jugs hold only %1, so the total cannot be %2.")
            .arg(totalOf(puzzle.capacity))
            .arg(obstacle.amount);
    case Obstacle::Kind::TotalCannotRise:
        return Message::tr("With no filling, the total never rises above %1, and it would have to reach %2.")
            .arg(totalOf(puzzle.start))
            .arg(obstacle.amount);
    case Obstacle::Kind::TotalCannotFall:
        return Message::tr(
                   "With no emptying, the total never falls below %1, and it would have to drop to %2.")
            .arg(totalOf(puzzle.start))
            .arg(obstacle.amount);
    case Obstacle::Kind::NoJugEmptyOrFull: break;
    }
    return whyNoJugEmptyOrFull(goal, puzzle);
}

} // namespace

std::string nameOfState(const Solution& solution, StateId id) {
    return stateText(solution.trace->state(id), solution.task.puzzle.jugCount);
}

Message whyNotMet(const Solution& solution, const Goal& goal) {
    const Puzzle& puzzle = solution.task.puzzle;
    if (const std::optional<Obstacle> obstacle = obstacleTo(goal, puzzle))
        return whyRuledOut(*obstacle, goal, puzzle);
    const bool isRuledOut = movesByArithmetic(goal, puzzle) == unreachable;
    const bool wasCutShort = solution.isFinished() && solution.trace->wasCutShort();
    if (!isRuledOut && wasCutShort && solution.strategy == Strategy::DepthFirst) // another search might
        return Message::tr("Depth-first search does not come to it within %1.")
            .arg(movesText(*puzzle.moveLimit));
    if (isRuledOut || wasCutShort)
        return Message::tr("It cannot be reached: not within %1.").arg(movesText(*puzzle.moveLimit));
    if (!solution.isFinished())
        return Message::tr("The search has not found it so far.");
    if (solution.trace->size() == 1)
        return Message::tr("It cannot be reached: no move changes the start.");
    return Message::tr("It cannot be reached: all %1 reachable states were tried.")
        .arg(solution.trace->size());
}

Message whyNoPath(const Solution& solution) {
    assert(!solution.pathEnd());
    return whyNotMet(solution, solution.target ? Goal{.amounts = *solution.target} : solution.task.goal);
}

Message whyStopped(const Solution& solution) {
    if (solution.outcome == Outcome::Cancelled)
        return Message::tr("The search was cancelled.");
    if (solution.outcome == Outcome::OutOfMemory)
        return Message::tr("There is not enough memory to search this puzzle any further.");
    if (!solution.trace || solution.trace->size() <= mostFoundStates) {
        return Message::
            tr("This puzzle is too large to search that far: it would take more than the limit of %1 states.")
                .arg(mostFoundStates);
    }
    if (!solution.trace->goesByLayers()) {
        return Message::tr(
                   "This puzzle is too large to search any further: %1 has met its limit of %2 states.")
            .arg(titleOf(solution.strategy))
            .arg(mostFoundStates);
    }
    return Message::
        tr("This puzzle is too large to search any further: %1 layers were searched before the limit of %2 states was met.")
            .arg(solution.trace->layerOf(solution.trace->takenCount()))
            .arg(mostFoundStates);
}

} // namespace decant
