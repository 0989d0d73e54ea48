#include "solver/questions/explanation.h"

#include "solver/puzzle/obstacles.h"
#include "solver/puzzle/two_jug_arithmetic.h"

#include <cmath>
#include <numeric>

namespace decant {
namespace {

Message both(Message first, Message second) {
    return Message::tr("%1 %2").arg(std::move(first)).arg(std::move(second));
}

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

Message whySearchMissed(const Solution& solution) {
    if (!solution.trace || solution.trace->reachedMoveLimit())
        return Message::tr("It cannot be reached: not within %1.")
            .arg(movesText(*solution.task.puzzle.moveLimit));
    if (solution.trace->size() == 1)
        return Message::tr("It cannot be reached: no move changes the start.");
    return Message::tr("It cannot be reached: all %1 reachable states were tried.")
        .arg(solution.trace->size());
}

Message whyNotMet(const Solution& solution, const Goal& goal) {
    const std::optional<Obstacle> obstacle = obstacleTo(goal, solution.task.puzzle);
    return obstacle ? whyRuledOut(*obstacle, goal, solution.task.puzzle) : whySearchMissed(solution);
}

Message explainFewestMoves(const Solution& solution) {
    const Task& task = solution.task;
    if (solution.answer == Solution::unreachable)
        return whyNotMet(solution, task.goal);
    if (solution.answer == 0)
        return Message::tr("The start already meets the goal.");
    if (!solution.answerState)
        return Message::tr("For two empty jugs, arithmetic counts the moves without a search.");
    return Message::tr("The search meets %1 in layer %2. Reachable states: %3.")
        .arg(stateText(solution.trace->state(*solution.answerState), task.puzzle.jugCount))
        .arg(solution.answerLayer)
        .arg(solution.trace->size());
}

/// The fewest moves that leave a total in two jugs that start empty, where one is empty or full.
std::int64_t fewestMovesToTotal(const State& capacity, std::int64_t total) {
    std::int64_t fewest = INT64_MAX;
    for (const std::int64_t inA : {std::int64_t{0}, std::int64_t{capacity[0]}, total, total - capacity[1]}) {
        const std::int64_t inB = total - inA;
        if (inA >= 0 && inA <= capacity[0] && inB >= 0 && inB <= capacity[1] &&
            total % std::gcd(capacity[0], capacity[1]) == 0) {
            const State goal{static_cast<Amount>(inA), static_cast<Amount>(inB)};
            fewest = std::min(fewest, fewestTwoJugMoves(capacity, goal));
        }
    }
    return fewest;
}

/// With moves to spare, two jugs reach every multiple of their divisor up to both being full.
Message whetherMoreMovesHelp(const Task& task, std::int64_t difference) {
    const State& capacity = task.puzzle.capacity;
    const Amount unit = commonDivisor(task.puzzle);
    const std::int64_t wanted = task.goal.value;
    const std::int64_t most = totalOf(capacity);
    const std::int64_t least = wanted > most ? wanted - most : std::min(wanted % unit, unit - wanted % unit);
    if (least == difference && wanted > most)
        return Message::tr("More moves would not help: both pails hold only %1.").arg(most);
    if (least == difference)
        return Message::tr("More moves would not help: every total is a multiple of %1.").arg(unit);
    const std::int64_t moves =
        std::min(fewestMovesToTotal(capacity, wanted - least), fewestMovesToTotal(capacity, wanted + least));
    return Message::tr("More moves would help: with %1 the difference is %2.")
        .arg(movesText(moves))
        .arg(least);
}

Message explainClosestTotal(const Solution& solution) {
    const State closest = solution.trace->state(*solution.answerState);
    Message found = solution.answer == 0 ? Message::tr("The total is exactly %1 at %2, after %3.")
                                         : Message::tr("The closest total is %1, at %2 after %3.");
    found = std::move(found)
                .arg(totalOf(closest))
                .arg(stateText(closest, solution.task.puzzle.jugCount))
                .arg(movesText(solution.answerLayer));
    return solution.answer == 0 ? found : both(found, whetherMoreMovesHelp(solution.task, *solution.answer));
}

std::string sizeText(double slots) {
    constexpr double exactUpTo = 1e15;
    if (slots < exactUpTo)
        return grouped(static_cast<std::int64_t>(slots));
    const int exponent = static_cast<int>(std::log10(slots));
    const int tenths = static_cast<int>(std::lround(slots / std::pow(10.0, exponent - 1)));
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + "×10^" +
           std::to_string(exponent);
}

} // namespace

Message whyNotReached(const Solution& solution, const State& state) {
    return whyNotMet(solution, {.amounts = state});
}

Message explainAnswer(const Solution& solution) {
    switch (solution.task.question) {
    case Question::FewestMoves: return explainFewestMoves(solution);
    case Question::ClosestTotal: return explainClosestTotal(solution);
    case Question::EveryAmount: break;
    }
    return Message::tr("Amounts in C while A is empty.");
}

Message whyNoPath(const Solution& solution, const std::optional<State>& target) {
    return target ? whyNotReached(solution, *target) : explainAnswer(solution);
}

Message whyNotSearched(const Solution& solution) {
    const std::string size = sizeText(StateIndex(solution.task.puzzle).slotCount());
    if (solution.outcome == Outcome::TooLarge) {
        return Message::tr(
                   "This puzzle is too large to search: it has %1 possible states, and the limit is %2.")
            .arg(size)
            .arg(slotLimit);
    }
    if (solution.outcome == Outcome::OutOfMemory)
        return Message::tr("There is not enough memory to search this puzzle's %1 possible states.")
            .arg(size);
    return Message::tr("The search was cancelled.");
}

} // namespace decant
