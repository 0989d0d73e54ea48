#include "solver/questions/comparison.h"
#include "solver/questions/explanation.h"
#include "solver/questions/goal_question.h"
#include "solver/search/path.h"

namespace decant {
namespace {

class LeastWater : public GoalQuestion {
public:
    Wording wording() const override {
        return {Message::tr("least water to %1"),
                Message::tr("The goal is %1. How little water must be moved?")};
    }

    Strategy strategy() const override { return Strategy::Dijkstra; }

    Message costText(std::int64_t cost) const override { return Message::tr("%1 of water moved").arg(cost); }

    Message headlineOf(std::int64_t answer) const override { return Message::tr("Water: %1").arg(answer); }

    Message explainWay(const Solution& solution) const override {
        return Message::tr("No way moves less. Dijkstra's search reaches %1 with it, in %2.")
            .arg(nameOfState(solution, *solution.answerState))
            .arg(movesText(solution.trace->layerOf(*solution.answerState)));
    }

    Message compareWay(const Solution& truth, const Solution& found) const override {
        return compareWater(truth, found);
    }

    Message nameOfAnswerState(const Solution& /*solution*/) const override {
        return Message::tr("cheapest goal");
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
