#include "solver/check/cause/evidence.h"

#include "solver/questions/solver.h"

#include <set>

namespace decant {

std::vector<Numbers> inputsWithDifferentAnswers(const CaseSpace& space, std::size_t most) {
    constexpr std::int64_t largest = 20; // which a program for any judge of the problem can take
    std::vector<Numbers> candidates = space.choose(caseCountFor(Language::C), 1);
    std::reverse(candidates.begin() + 1, candidates.end()); // the tiniest have answers that turn up anywhere
    std::stable_partition(candidates.begin() + 1, candidates.end(),
                          [](const Numbers& numbers) { return std::ranges::max(numbers) <= largest; });
    std::vector<Numbers> inputs;
    std::set<std::string> answers;
    for (const Numbers& numbers : candidates) {
        if (inputs.size() < most &&
            answers.insert(space.judge().format->textOf(solve(*space.taskOf(numbers), Need::Path))).second)
            inputs.push_back(numbers);
    }
    return inputs;
}

} // namespace decant
