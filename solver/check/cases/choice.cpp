#include "solver/check/cases/coverage.h"
#include "solver/check/cases/random_inputs.h"
#include "solver/check/cases/traits.h"

#include <queue>
#include <set>
#include <utility>

namespace decant {
namespace {

struct Candidate {
    Numbers numbers;
    Traits traits;
    bool isChosen = false;
};

/// The legal inputs in which each number is at one of its limits.
std::vector<Numbers> cornersOf(const CaseSpace& space) {
    const std::vector<Range>& limits = space.judge().limits;
    std::vector<Numbers> corners;
    for (std::size_t corner = 0; corner < std::size_t{1} << limits.size(); ++corner) {
        Numbers numbers;
        for (std::size_t field = 0; field < limits.size(); ++field)
            numbers.push_back((corner >> field & 1) != 0 ? limits[field].most : limits[field].least);
        if (space.taskOf(numbers))
            corners.push_back(numbers);
    }
    return corners;
}

/// The given inputs, then many tiny, small and middling ones, and a few at each limit.
std::vector<Candidate> candidatesFrom(const CaseSpace& space, const std::vector<Numbers>& given,
                                      std::uint64_t seed) {
    std::vector<Candidate> candidates;
    std::set<Numbers> known;
    const auto add = [&](const std::optional<Numbers>& numbers) {
        if (numbers && known.insert(*numbers).second)
            candidates.push_back({*numbers, traitsOf(space, *numbers)});
    };
    std::ranges::for_each(given, add);
    std::ranges::for_each(space.smallest(100), add);

    RandomInputs random(space, seed);
    for (const auto& [scale, count] :
         {std::pair(8, 300), {15, 400}, {40, 300}, {100, 250}, {200, 250}, {1000, 30}, {12'000, 8}}) {
        for (int n = 0; n < count; ++n)
            add(random.draw(scale));
    }
    const std::vector<Range>& limits = space.judge().limits;
    std::ranges::for_each(cornersOf(space), add);
    for (std::size_t field = 0; field < limits.size(); ++field) {
        // Each takes as long to look at as its numbers are large.
        const std::int64_t count =
            std::clamp<std::int64_t>(100'000 / std::max<std::int64_t>(limits[field].most, 1), 1, 60);
        for (int n = 0; n < count; ++n)
            add(random.draw(n % 3 == 2 ? 12 : limits[field].most, field));
    }
    return candidates;
}

class Chooser {
public:
    explicit Chooser(std::vector<Candidate> candidates)
        : candidates_(std::move(candidates)), coverage_(factCount()) {}

    void takeFirst(std::size_t count) {
        for (Candidate& candidate : std::span(candidates_).first(std::min(count, candidates_.size())))
            take(candidate);
    }

    /// Takes the candidate that measures most, unless a case already comes within so many percent of it.
    void takeGreatest(const std::function<std::int64_t(const Candidate&)>& measure, int percent) {
        Candidate& greatest = *std::ranges::max_element(candidates_, {}, [&](const Candidate& candidate) {
            return std::pair(measure(candidate), -candidate.traits.work);
        });
        const auto comesClose = [&](const Candidate& candidate) {
            return candidate.isChosen && measure(candidate) * 100 >= measure(greatest) * (100 - percent);
        };
        if (std::ranges::none_of(candidates_, comesClose))
            take(greatest);
    }

    /// Each time, the candidate that shows most that is new for what it costs. Worth only falls, so one that
    /// still heads the queue when it is worked out again is the best.
    void takeMostTellingUpTo(std::size_t count) {
        std::priority_queue<std::pair<std::int64_t, std::size_t>> queue;
        for (std::size_t n = 0; n < candidates_.size(); ++n)
            queue.emplace(worthOf(candidates_[n]), n);
        while (chosen_.size() < count && !queue.empty()) {
            const auto [before, n] = queue.top();
            queue.pop();
            if (const std::int64_t worth = worthOf(candidates_[n]); worth < before)
                queue.emplace(worth, n);
            else
                take(candidates_[n]);
        }
    }

    const std::vector<Numbers>& chosen() const { return chosen_; }

private:
    int factCount() const {
        int count = 0;
        for (const Candidate& candidate : candidates_)
            count = std::max(count, candidate.traits.facts.back() + 1);
        return count;
    }

    std::int64_t worthOf(const Candidate& candidate) const {
        // Starting a program takes about as long as this much work.
        constexpr std::int64_t startUp = 30'000;
        return coverage_.gainOf(candidate.traits.facts) * startUp / (startUp + candidate.traits.work);
    }

    void take(Candidate& candidate) {
        if (!std::exchange(candidate.isChosen, true)) {
            coverage_.add(candidate.traits.facts);
            chosen_.push_back(candidate.numbers);
        }
    }

    std::vector<Candidate> candidates_;
    Coverage coverage_;
    std::vector<Numbers> chosen_;
};

} // namespace

std::vector<Numbers> CaseSpace::choose(std::size_t count, std::uint64_t seed) const {
    std::vector<Numbers> given = hardInputs();
    given.insert(given.begin(), sample());
    Chooser chooser(candidatesFrom(*this, given, seed));
    chooser.takeFirst(given.size() + 1); // the smallest input comes next
    chooser.takeGreatest([](const Candidate& candidate) { return candidate.traits.depth; }, 10);
    chooser.takeGreatest([](const Candidate& candidate) { return candidate.traits.work; }, 10);
    for (std::size_t field = 0; field < judge_.limits.size(); ++field)
        chooser.takeGreatest([field](const Candidate& candidate) { return candidate.numbers[field]; }, 0);
    chooser.takeMostTellingUpTo(std::max(count, coreCaseCount));

    // A fault that shows on a small input is found sooner there, and needs less shrinking.
    std::vector<Numbers> cases = chooser.chosen();
    std::ranges::sort(std::span(cases).first(std::min(coreCaseCount, cases.size())).subspan(1), isSmaller);
    // Where the judge has few inputs, chance may not have found them all.
    if (cases.size() < count) {
        for (const Numbers& numbers : smallest(count)) {
            if (std::ranges::count(cases, numbers) == 0)
                cases.push_back(numbers);
        }
    }
    cases.resize(std::min(count, cases.size()));
    return cases;
}

} // namespace decant
