#pragma once

#include "solver/questions/solution.h"

#include <memory>
#include <stop_token>

namespace decant {

/// The value of `best` at any turn, for a question whose code keeps the least gap so far.
class BestGaps {
public:
    /// Null for any other question. O(turns since the earlier one, which may be null). Of no use if stopped.
    static std::shared_ptr<const BestGaps> of(const Solution& solution, const std::stop_token& stop,
                                              const BestGaps* earlier);

    /// Once so many states have been taken; none before the first.
    std::optional<std::int64_t> after(const Solution& solution, Turn taken) const;

private:
    static constexpr Turn spacing = 1024;

    std::vector<std::int64_t> landmarks_{INT64_MAX}; ///< After each so many turns.
};

} // namespace decant
