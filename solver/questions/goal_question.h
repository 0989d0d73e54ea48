#pragma once

#include "solver/questions/question.h"

namespace decant {

/// A question whose search stops at the first goal state that it takes.
class GoalQuestion : public Question {
public:
    std::unique_ptr<AnswerReader> makeReader(const Task& task) const final;
    Message headline(const Solution& solution) const final;
    Message explain(const Solution& solution) const final;
    Message compare(const Solution& truth, const Solution& found) const final;

    OwnCode code(const Task& task, const std::string& measure) const final;
    bool returnsEarly() const final { return true; }
    Announcement announce(const Solution& solution) const final;
    std::optional<Goal> goalFor(const State& state) const final { return Goal{.amounts = state}; }

    std::optional<Cause> faultIn(const Solution& solution, std::span<const std::int64_t> answer) const final;
    std::optional<StateId> missedBy(const Solution& solution, Listed listed) const final;

    std::function<bool(const State&)> wantedAfter(const Solution& solution, Trail trail) const final;

private:
    /// What is counted, as a sentence has it: "5 moves".
    virtual Message costText(std::int64_t cost) const = 0;

    // For a goal that is reached.
    virtual Message headlineOf(std::int64_t answer) const = 0;
    virtual Message explainWay(const Solution& solution) const = 0;
    virtual Message compareWay(const Solution& truth, const Solution& found) const = 0;
};

} // namespace decant
