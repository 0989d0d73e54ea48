#pragma once

#include "solver/check/cases/batches.h"
#include "solver/check/feed.h"
#include "solver/questions/cause.h"

#include <map>
#include <mutex>

namespace decant {

/// Runs a program that was built with the sanitizers, and reads what they say.
class Sanitizers {
public:
    /// All but the program must outlive this.
    Sanitizers(Program program, const Source& source, const CaseSpace& space, const ShouldStop& shouldStop);

    /// The first of these inputs on which a run is stopped. A slow run is given up.
    std::optional<Numbers> firstStopped(const std::vector<Numbers>& cases);

    struct Finding {
        std::optional<Cause> cause{};
        std::optional<int> line{}; ///< Of the user's source, where a run was stopped for any reason.
    };
    /// The sanitizers' own stack frames are larger, so running out of stack counts only if a plain run
    /// crashed too.
    Finding findingOn(const Numbers& input, bool hasCrashed);

    /// If any run so far had an integer overflow.
    Message overflowNote() const;

private:
    QString reportOn(const Numbers& input, bool wantsLines, const ShouldStop& shouldStop);

    Program program_;
    const Source& source_;
    const CaseSpace& space_;
    const ShouldStop& shouldStop_;
    std::mutex mutex_;
    std::map<Numbers, bool> isStopped_;
    std::map<Numbers, QString> overflows_;
};

} // namespace decant
