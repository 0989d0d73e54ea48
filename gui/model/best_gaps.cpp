#include "gui/model/best_gaps.h"

#include "solver/questions/question.h"

namespace decant {
namespace {

std::int64_t leastGap(const Solution& solution, std::int64_t least, Turn first, Turn end) {
    const Trace& trace = *solution.trace;
    for (Turn turn = first; turn < end; ++turn)
        least =
            std::min(least, *solution.task.question->gapAt(solution.task, trace.state(trace.takenAt(turn))));
    return least;
}

} // namespace

std::shared_ptr<const BestGaps> BestGaps::of(const Solution& solution, const std::stop_token& stop,
                                             const BestGaps* earlier) {
    if (!solution.task.question->gapAt(solution.task, solution.task.puzzle.start))
        return nullptr;
    auto gaps = std::make_shared<BestGaps>(earlier != nullptr ? *earlier : BestGaps());
    std::vector<std::int64_t>& landmarks = gaps->landmarks_;
    for (auto end = static_cast<Turn>(landmarks.size()) * spacing;
         end <= solution.trace->takenCount() && !stop.stop_requested(); end += spacing) {
        const bool isSettled =
            solution.answerState &&
            landmarks.back() ==
                solution.task.question->gapAt(solution.task, solution.trace->state(*solution.answerState));
        landmarks.push_back(isSettled ? landmarks.back()
                                      : leastGap(solution, landmarks.back(), end - spacing, end));
    }
    return gaps;
}

std::optional<std::int64_t> BestGaps::after(const Solution& solution, Turn taken) const {
    if (taken == 0)
        return std::nullopt;
    return leastGap(solution, landmarks_.at(taken / spacing), taken - taken % spacing, taken);
}

} // namespace decant
