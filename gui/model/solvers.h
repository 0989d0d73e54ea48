#pragma once

#include "gui/model/findings.h"
#include "gui/model/steps.h"
#include "solver/questions/solver.h"

#include <list>

namespace decant {

/// The one to three searches behind a scene, which take turns on one thread: those on show, and the task's
/// own for the answer.
class Solvers {
public:
    /// Does only the arithmetic. The searches must fit the task.
    Solvers(const Task& task, const Searches& searches, const std::optional<State>& target);

    /// Goes as far as the answers, and as far as a place if one is given. It calls `look` every millisecond
    /// or so.
    void search(const std::optional<Bookmark>& place, const std::stop_token& stop,
                const std::function<void()>& look);

    /// Whether some search could go further.
    bool canGoOn() const;
    int answerCount() const;
    Findings findings();

private:
    struct Member {
        Solver solver;
        bool isOnShow;
        /// Taken out of the solver, which has no more use for it.
        std::shared_ptr<const Solution> finished{};

        const Solution& solution() const { return finished ? *finished : solver.solution(); }
    };

    bool hasEnough(const Member& member, const std::optional<Bookmark>& place) const;

    Searches searches_;
    std::list<Member> members_; ///< A solver that has begun must not move.
};

/// Whether each search on show has come as far as a place, or as far as it can.
bool reach(const Findings& findings, const Bookmark& place);

} // namespace decant
