#include "gui/model/quiz/questions.h"

#include "solver/questions/strategies.h"

#include <set>

namespace decant {
namespace {

std::string nameOf(const Scene& scene, const State& state) {
    return stateText(state, scene.puzzle().jugCount);
}

std::optional<StateId> seenIdOf(const Scene& scene, const State& state) {
    for (StateId id = 0; id < scene.moment.seenCount(); ++id) {
        if (scene.trace().state(id) == state)
            return id;
    }
    return std::nullopt;
}

Message whyNotCheapest(const Scene& scene, StateId id) {
    const Trace& trace = scene.trace();
    const std::int64_t own = trace.priorityOf(scene.moment.wayTo(id));
    const std::int64_t least = trace.priorityOf(scene.moment.wayTo(scene.moment.frontier()[0]));
    Message reason =
        trace.strategy() == Strategy::AStar
            ? Message::tr("For %1, water and estimate make %2. Another state waits with only %3.")
            : Message::tr("%1 has water %2. Another state waits with only %3.");
    if (own == least)
        reason = Message::tr("%1 ties at %2 with another state, which has waited longer.");
    return std::move(reason).arg(nameOf(scene, trace.state(id))).arg(own).arg(least);
}

Message whyNotNext(const Scene& scene, const State& answer) {
    const Strategy strategy = scene.trace().strategy();
    const std::string name = nameOf(scene, answer);
    const std::optional<StateId> id = seenIdOf(scene, answer);
    if (!id)
        return Message::tr("%1 has not been seen yet, so it is not waiting in %2.")
            .arg(name)
            .arg(frontierOf(strategy));
    if (scene.moment.statusOf(*id) == Status::Taken)
        return Message::tr("%1 has been taken already, and no state is taken twice.").arg(name);
    if (weighsWater(strategy))
        return whyNotCheapest(scene, *id);
    const std::vector<StateId> waiting = waitingStates(scene);
    Message reason =
        strategy == Strategy::DepthFirst
            ? Message::tr("%1 was pushed as number %2 of the %3 that wait. A stack gives back the last.")
            : Message::tr("%1 has waited less long than another state: its place in the queue is %2 of %3.");
    return std::move(reason)
        .arg(name)
        .arg(std::ranges::find(waiting, *id) - waiting.begin() + 1)
        .arg(std::ssize(waiting));
}

Message whyNotAgain(const Scene& scene, const Attempt& attempt) {
    const Trace& trace = scene.trace();
    const auto about = [&](Message pattern) {
        return std::move(pattern).arg(moveName(attempt.move)).arg(nameOf(scene, attempt.next));
    };
    if (!weighsWater(trace.strategy())) {
        return about(trace.goesByLayers() ? Message::tr("%1 does give %2, but that has been seen already.")
                                          : Message::tr("%1 does give %2, but that has been taken already."));
    }
    return about(Message::tr("%1 does give %2, with water %3, but that state has a way with %4 already."))
        .arg(scene.waterAfter(attempt.move))
        .arg(trace.waterOf(scene.moment.wayTo(*seenIdOf(scene, attempt.next))));
}

/// The move that a learner must have meant, going by which jugs rose and fell.
std::optional<Move> moveMeant(const State& before, const State& after) {
    Move move{Move::tap, Move::drain};
    for (int jug = 0; jug < maxJugs; ++jug) {
        if (after[jug] == before[jug])
            continue;
        int& end = after[jug] < before[jug] ? move.from : move.to;
        if (end >= 0)
            return std::nullopt;
        end = jug;
    }
    return move;
}

Message howFarItGoes(const Puzzle& puzzle, const State& before, Move move) {
    if (!puzzle.allowed.contains(move))
        return Message::tr("%1 is not a move of this puzzle.").arg(moveName(move));
    const Amount amount = amountMoved(puzzle.capacity, before, move);
    if (move.isFill())
        return Message::tr("%1 stops only when %2 is full, at %3.")
            .arg(moveName(move))
            .arg(jugName(move.to))
            .arg(puzzle.capacity[move.to]);
    if (move.isEmpty())
        return Message::tr("%1 pours away all %2; it cannot stop half way.").arg(moveName(move)).arg(amount);
    if (amount == before[move.from])
        return Message::tr("%1 stops when %2 is empty, so it moves exactly %3.")
            .arg(moveName(move))
            .arg(jugName(move.from))
            .arg(amount);
    return Message::tr("%1 stops when %2 is full: it moves %3, and %4 stays behind.")
        .arg(moveName(move))
        .arg(jugName(move.to))
        .arg(amount)
        .arg(before[move.from] - amount);
}

Message whyNotAdded(const Scene& scene, const State& answer) {
    const State before = scene.shownState();
    if (answer == before)
        return Message::tr("%1 is the state just taken. A move that changes nothing adds nothing.")
            .arg(nameOf(scene, answer));
    const std::vector<Attempt> attempts = attemptsAskedAbout(scene);
    if (const auto attempt = std::ranges::find(attempts, answer, &Attempt::next); attempt != attempts.end())
        return whyNotAgain(scene, *attempt);
    const std::optional<Move> meant = moveMeant(before, answer);
    return joined(
        Message::tr("No move turns %1 into %2.").arg(nameOf(scene, before)).arg(nameOf(scene, answer)),
        meant ? howFarItGoes(scene.puzzle(), before, *meant)
              : Message::tr("A move fills one jug, empties one, or pours from one into another."));
}

} // namespace

std::vector<Attempt> attemptsAskedAbout(const Scene& scene) {
    const Steps steps = scene.steps();
    return steps.at(steps.after(scene.quiz()->turn + 1)).attempts;
}

std::vector<State> answersLeft(const Scene& scene) {
    const Quizzing& quiz = *scene.quiz();
    assert(quiz.stage != Quizzing::Stage::Over);
    if (quiz.stage == Quizzing::Stage::Taking)
        return {scene.trace().state(scene.trace().takenAt(quiz.turn))};
    std::vector<State> left;
    for (const Attempt& attempt : attemptsAskedAbout(scene)) {
        if (attempt.way && std::ranges::count(quiz.named, attempt.next) == 0)
            left.push_back(attempt.next);
    }
    return left;
}

std::vector<StateId> waitingStates(const Scene& scene) {
    std::vector<StateId> waiting;
    for (WayId way = 0; way < scene.moment.wayCount(); ++way) {
        if (scene.tree->standingOf(way, scene.moment) == Standing::Waiting)
            waiting.push_back(scene.trace().way(way).state);
    }
    return waiting;
}

std::vector<State> choicesFor(const Scene& scene) {
    if (scene.quiz()->stage != Quizzing::Stage::Adding) {
        std::vector<State> waiting;
        for (const StateId id : waitingStates(scene))
            waiting.push_back(scene.trace().state(id));
        return waiting;
    }
    const State before = scene.shownState();
    std::set<State> choices;
    for (const Attempt& attempt : attemptsAskedAbout(scene)) {
        choices.insert(attempt.next);
        if (!attempt.move.isFill() && !attempt.move.isEmpty()) // as if the pour did not stop
            choices.insert(afterMoving(before[attempt.move.from], before, attempt.move));
    }
    const std::vector<Move> moves = movesOf(scene.puzzle()); // and as if a move stopped half way
    const Move move = moves[scene.quiz()->turn % moves.size()];
    choices.insert(afterMoving(amountMoved(scene.puzzle().capacity, before, move) / 2, before, move));
    return {choices.begin(), choices.end()};
}

Message whyWrong(const Scene& scene, const State& answer) {
    return scene.quiz()->stage == Quizzing::Stage::Taking ? whyNotNext(scene, answer)
                                                          : whyNotAdded(scene, answer);
}

} // namespace decant
