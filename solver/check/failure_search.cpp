#include "solver/check/failure_search.h"

namespace decant {
namespace {

/// An endless loop is told from a slow search only at the end, on the smallest input.
Verdict kindOf(const Attempt& made) {
    return made.trial.verdict == Verdict::NeverEnds ? Verdict::TooSlow : made.trial.verdict;
}

/// For a wrong answer or a crash. The inputs below its size have their say, which gives a smaller failure or
/// else shows that the fault needs size.
Numbers shrinkFully(const CaseSpace& space, const Numbers& input, std::vector<Numbers> others,
                    const FirstFailing& firstFailing) {
    Numbers failing = shrinkBatch(space, input, firstFailing);
    if (caseCountOf(space, failing) > 1)
        return failing;
    std::erase_if(others, [&](const Numbers& other) {
        return caseCountOf(space, other) > 1 || std::ranges::max(other) >= std::ranges::max(failing);
    });
    const std::optional<Numbers> other = firstFailing(others);
    return other && isSmaller(*other, failing) ? shrink(space, *other, firstFailing) : failing;
}

} // namespace

std::vector<Numbers> chooseInputs(const CaseSpace& space, std::size_t count, std::uint64_t seed) {
    const std::vector<Numbers> batches = chooseBatches(space, count / 4, seed);
    std::vector<Numbers> inputs = space.choose(std::max(count - batches.size(), coreCaseCount), seed);
    inputs.insert(inputs.end(), batches.begin(), batches.end());
    return inputs;
}

std::optional<Numbers> smallestFailure(Trials& trials, std::vector<Numbers> inputs,
                                       const std::function<void(const Attempt&)>& onFailure) {
    const CaseSpace& space = trials.space();
    while (const std::optional<Numbers> first = trials.firstWhere(inputs, std::not_fn(&Attempt::passed))) {
        onFailure(trials.of(*first));
        const Verdict kind = kindOf(trials.of(*first));
        const FirstFailing firstFailing = [&](const std::vector<Numbers>& smaller) {
            return trials.firstWhere(smaller, [&](const Attempt& made) { return kindOf(made) == kind; });
        };
        if (kind != Verdict::TooSlow && kind != Verdict::TooMuchMemory)
            return shrinkFully(space, *first, inputs, firstFailing);

        Numbers failing = fewestCases(space, *first, firstFailing);
        if (kind == Verdict::TooSlow && caseCountOf(space, failing) > 2) {
            // How many cases the judge gives in that time is not known.
            std::erase_if(inputs, [&](const Numbers& input) { return caseCountOf(space, input) > 2; });
            continue;
        }
        if (caseCountOf(space, failing) == 1)
            failing = shrinkRoughly(space, failing, firstFailing);
        if (kind == Verdict::TooMuchMemory || trials.confirm(failing))
            return failing;
    }
    return std::nullopt;
}

} // namespace decant
