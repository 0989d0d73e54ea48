#pragma once

#include "solver/check/cases/batches.h"
#include "solver/check/trial.h"

#include <map>
#include <mutex>

namespace decant {

/// Runs one program on a judge's inputs, and remembers how each went. All of it throws Error or Stopped.
class Trials {
public:
    using Test = std::function<bool(const Attempt&)>;

    /// All must outlive this. `onRun` is told how many inputs have been tried, by one thread at a time.
    Trials(const CaseSpace& space, const Program& program, const ShouldStop& shouldStop,
           std::function<void(int)> onRun);

    const CaseSpace& space() const { return space_; }
    const Program& program() const { return program_; }
    const ShouldStop& shouldStop() const { return shouldStop_; }
    const std::map<Numbers, Attempt>& all() const { return attempts_; }

    /// A time-out here may be a false alarm: other runs go on beside it, and a small input gets only a part
    /// of the time. `confirm` tells.
    std::optional<Numbers> firstWhere(const std::vector<Numbers>& cases, const Test& isWanted);
    /// Of an input that has been tried.
    const Attempt& of(const Numbers& numbers) const { return attempts_.at(numbers); }
    bool hasPassed(const Numbers& numbers) const {
        return attempts_.contains(numbers) && of(numbers).passed();
    }
    /// Runs an input that has timed out again, alone and with all the time, and says whether it still fails.
    bool confirm(const Numbers& numbers);
    /// A new run, which is not remembered.
    Attempt again(const Numbers& numbers, const ShouldStop& shouldStop) const;

    /// The smallest input on which a program that prints its states ran out of time. That is no fault, but it
    /// and those about as large go unchecked.
    const std::optional<Numbers>& untimed() const { return untimed_; }

private:
    const Attempt* tryOnce(const Numbers& numbers, const ShouldStop& shouldStop);
    /// Null if it is untimed.
    const Attempt* record(const Numbers& numbers, Attempt made);

    const CaseSpace& space_;
    const Program& program_;
    const ShouldStop& shouldStop_;
    std::function<void(int)> onRun_;
    bool isPatient_ = false; ///< After a false alarm.
    std::mutex mutex_;
    std::map<Numbers, Attempt> attempts_;
    std::optional<Numbers> untimed_;
};

/// What to wait for a small input, where a time-out decides nothing.
double shortWait(const Program& program);

} // namespace decant
