#include "gui/model/check/visit_map.h"

#include "solver/questions/solver.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace decant {

VisitMap::VisitMap(const Task& task, const Review& review)
    : printedCount_(std::ssize(review.visits)), cause_(review.cause) {
    const Solution solution = solve(task, Need::Everything);
    if (!solution.isFinished()) // a judge's puzzle is never too large
        throw std::bad_alloc();
    const Trace& trace = *solution.trace;
    boost::unordered_flat_map<State, StateId> ids(trace.size());
    for (StateId id = 0; id < trace.size(); ++id)
        ids.emplace(trace.state(id), id);

    if (cause_ && cause_->state) {
        fault_ = Visit{*cause_->state};
        if (const auto found = ids.find(fault_->state); found != ids.end())
            faultId_ = found->second;
    }
    isVisited_.resize(trace.size());
    moves_.resize(trace.size());
    isVisited_[0] = faultId_ != 0;
    for (const Visit& visit : review.visits) {
        const bool isFault = fault_ && visit.state == fault_->state;
        if (isFault)
            fault_ = visit;
        mostMoves_ = std::max(mostMoves_, visit.moves);
        if (const auto found = ids.find(visit.state); found != ids.end()) {
            isVisited_[found->second] = true;
            moves_[found->second] = visit.moves;
        } else if (!isFault && ++strayCount_ <= mostStrays) {
            strays_.push_back(visit);
        }
    }
}

} // namespace decant
