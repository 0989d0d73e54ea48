#pragma once

#include "solver/problems/problem.h"
#include "tests/support/mutants/flawed_search.h"

namespace decant::testing {

/// The numbers that a program prints.
using Output = std::vector<std::int64_t>;
using Answerer = std::function<Output(const Task& task, const Visits& visits)>;

inline const Output crash{INT64_MIN};

Output rightAnswer(const Task& task, const Visits& visits);

/// A faulty program: the right one with a part or two changed.
struct Mutant {
    std::string name;
    std::function<void(Task&)> misread{};
    std::optional<SearchFlaw> flaw{};
    Answerer answer = rightAnswer;

    /// A third of them, picked by name, played no part in tuning the choice of cases.
    bool isHeldOut() const;
};

using Mutants = std::vector<Mutant>;

/// One input with the right search of it, which most mutants can share.
class Example {
public:
    explicit Example(const Task& task)
        : task_(task), visits_(search(task)), right_(rightAnswer(task, visits_)) {}

    bool exposes(const Mutant& mutant) const;

private:
    Task task_;
    Visits visits_;
    Output right_;
};

/// Baekjoon's Milk Pails has the limits of USACO's, so it would only repeat those mutants.
inline constexpr std::array<std::string_view, 4> judgesWithMutants{"14867", "2251", "milk3", "pails"};

const Judge& judgeNamed(std::string_view name);

/// Each of them fails some input that the judge may give.
Mutants mutantsFor(const Judge& judge);
/// Those that pass all of the tasks.
Mutants survivorsOf(Mutants mutants, const std::vector<Task>& tasks);

} // namespace decant::testing
