#include "solver/questions/explanation.h"
#include "solver/questions/goal_question.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

class FewestMoves : public GoalQuestion {
public:
    Wording wording() const override {
        return {Message::tr("goal %1"), Message::tr("The goal is %1. How few moves reach it?")};
    }

    bool dependsOnMoves() const override { return true; }

    Message costText(std::int64_t cost) const override { return movesText(cost); }

    Message headlineOf(std::int64_t answer) const override { return movesText(answer); }

    Message explainWay(const Solution& solution) const override {
        if (!solution.answerState)
            return Message::tr("For these jugs, arithmetic counts the moves without a search.");
        return Message::tr("Breadth-first search meets %1 in layer %2.")
            .arg(nameOfState(solution, *solution.answerState))
            .arg(*solution.answer);
    }

    Message sizeNote(const Solution& solution) const override {
        if (solution.answer <= 0 || !solution.isFinished() || solution.trace->wasCutShort())
            return {};
        return Message::tr("Reachable states: %1.").arg(solution.trace->size());
    }

    Message compareWay(const Solution& truth, const Solution& found) const override {
        const int moves = found.trace->layerOf(*found.answerState);
        Message sentence = moves == truth.answer ? Message::tr("%1 also finds a way of %2.")
                                                 : Message::tr("%1 finds a way of %2; %3 are enough.");
        if (truth.answer == 1 && moves > 1)
            sentence = Message::tr("%1 finds a way of %2; one is enough.");
        sentence = std::move(sentence).arg(titleOf(found.strategy)).arg(movesText(moves)).arg(*truth.answer);
        if (!weighsWater(found.strategy))
            return sentence;
        return joined(std::move(sentence), Message::tr("It moves the least water: %1.").arg(*found.answer));
    }

    Message nameOfAnswerState(const Solution& /*solution*/) const override {
        return Message::tr("nearest goal");
    }

    Message score(const Solution& solution, Trail trail) const override {
        Message moves = movesText(std::ssize(trail) - 1);
        return hasWon(solution, trail) ? Message::tr("Solved in %1").arg(std::move(moves)) : moves;
    }

    Message verdict(const Solution& solution, Trail trail) const override {
        if (!hasWon(solution, trail))
            return Message::tr("No moves are left. Undo, or restart.");
        if (std::ssize(trail) - 1 == solution.answer)
            return Message::tr("That is the fewest possible.");
        return Message::tr("It can be done in %1.").arg(movesText(*solution.answer));
    }
};

} // namespace

const Question& fewestMoves() {
    static const FewestMoves question;
    return question;
}

} // namespace decant
