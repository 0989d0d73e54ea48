#include "gui/model/solvers.h"

namespace decant {
namespace {

bool reaches(const Solution& solution, const Bookmark& place, bool hasRival) {
    return solution.trace &&
           Steps(solution, StepSize::ByMove, {.endsAtReturn = hasRival, .foresees = true}).reaches(place);
}

bool hasMetALimit(const Solution& solution) {
    return solution.hasFailed() && solution.outcome != Outcome::Cancelled;
}

} // namespace

Solvers::Solvers(const Task& task, const Searches& searches, const std::optional<State>& target)
    : searches_(searches) {
    assert(searches.rival != searches.shown);
    for (const Strategy strategy : allStrategies) {
        const bool isOnShow = strategy == searches.shown || strategy == searches.rival;
        if (isOnShow || strategy == task.ownStrategy())
            members_.push_back({Solver(task, isOnShow ? target : std::nullopt, strategy), isOnShow});
    }
}

bool Solvers::hasEnough(const Member& member, const std::optional<Bookmark>& place) const {
    const Solution& solution = member.solver.solution();
    if (!member.isOnShow)
        return member.solver.has(Need::Path) || (solution.answer && isOutOfReach(solution));
    return member.solver.has(Need::Picture) &&
           (!place || reaches(solution, *place, searches_.rival.has_value()));
}

void Solvers::search(const std::optional<Bookmark>& place, const std::stop_token& stop,
                     const std::function<void()>& look) {
    // Going somewhat further than the user did spares their next steps the wait.
    std::list<std::pair<Member*, StateId>> busy;
    for (Member& member : members_) {
        const Solution& solution = member.solution();
        if (!solution.isFinished() && !hasMetALimit(solution) && !hasEnough(member, place))
            busy.emplace_back(&member, solution.trace ? solution.trace->size() / 4 * 5 : 0);
    }
    while (!busy.empty()) {
        busy.remove_if([&](const std::pair<Member*, StateId>& each) {
            Solver& solver = each.first->solver;
            solver.searchBriefly(stop);
            const Solution& solution = solver.solution();
            return solution.isFinished() || solution.hasFailed() ||
                   (solution.trace->size() >= each.second && hasEnough(*each.first, place));
        });
        if (!busy.empty())
            look();
    }
}

bool Solvers::canGoOn() const {
    return std::ranges::any_of(members_, [](const Member& member) {
        return !member.solution().isFinished() && !hasMetALimit(member.solution());
    });
}

int Solvers::answerCount() const {
    return static_cast<int>(std::ranges::count_if(
        members_, [](const Member& member) { return member.solution().answer.has_value(); }));
}

Findings Solvers::findings() {
    Findings findings;
    for (Member& member : members_) {
        if (!member.finished && member.solution().isFinished()) // a list of amounts may be too long to copy
            member.finished = std::make_shared<Solution>(std::move(member.solver).solution());
        const std::shared_ptr<const Solution> solution =
            member.finished ? member.finished : std::make_shared<Solution>(member.solution());
        if (solution->isOwnSearch())
            findings.truth = solution;
        if (solution->strategy == searches_.shown)
            findings.shown = solution;
        if (solution->strategy == searches_.rival)
            findings.rival = solution;
    }
    return findings;
}

bool reach(const Findings& findings, const Bookmark& place) {
    const auto isThere = [&](const std::shared_ptr<const Solution>& solution) {
        return !solution || hasMetALimit(*solution) || reaches(*solution, place, findings.rival != nullptr);
    };
    return isThere(findings.shown) && isThere(findings.rival);
}

} // namespace decant
