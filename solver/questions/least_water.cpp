#include "solver/questions/explanation.h"
#include "solver/questions/goal_question.h"
#include "solver/questions/strategies.h"
#include "solver/search/path.h"

namespace decant {
namespace {

std::int64_t waterAlong(const Puzzle& puzzle, Trail trail) {
    std::int64_t water = 0;
    for (std::size_t n = 1; n < trail.size(); ++n)
        water += stepBetween(puzzle, 0, trail[n - 1], trail[n]).amount;
    return water;
}

class LeastWater : public GoalQuestion {
public:
    Strategy strategy() const override { return Strategy::Dijkstra; }

    Message costText(std::int64_t cost) const override { return Message::tr("%1 of water moved").arg(cost); }

    Message headlineOf(std::int64_t answer) const override { return Message::tr("Water: %1").arg(answer); }

    Message explainWay(const Solution& solution) const override {
        return Message::tr("No way moves less. Dijkstra's search reaches %1 with it, in %2.")
            .arg(nameOfState(solution, *solution.answerState))
            .arg(movesText(solution.trace->layerOf(*solution.answerState)));
    }

    Message compareWay(const Solution& truth, const Solution& found) const override {
        const std::int64_t water = Path(*found.trace, *found.answerState).water();
        Message sentence = water == truth.answer ? Message::tr("%1 also finds a way that moves %2.")
                                                 : Message::tr("%1 finds a way that moves %2; %3 is enough.");
        return std::move(sentence).arg(titleOf(found.strategy)).arg(water).arg(*truth.answer);
    }

    Message nameOfAnswerState(const Solution& solution) const override {
        return weighsWater(solution.strategy) ? Message::tr("cheapest goal") : Message::tr("goal found");
    }

    Message score(const Solution& solution, Trail trail) const override {
        return Message::tr("Water moved: %1").arg(waterAlong(solution.task.puzzle, trail));
    }

    Message verdict(const Solution& solution, Trail trail) const override {
        if (waterAlong(solution.task.puzzle, trail) == solution.answer)
            return Message::tr("That is the least possible.");
        return Message::tr("It can be done by moving only %1.").arg(*solution.answer);
    }
};

} // namespace

const Question& leastWater() {
    static const LeastWater question;
    return question;
}

} // namespace decant
