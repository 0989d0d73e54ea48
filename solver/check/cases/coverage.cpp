#include "solver/check/cases/coverage.h"

namespace decant {
namespace {

// One case with a fact may still miss the fault that goes with it, so a repeat is worth something too.
constexpr int mostRepeats = 10;
constexpr int factWorthInPairs = 16;

} // namespace

std::int64_t Coverage::gainOf(const std::vector<int>& facts) const {
    std::int64_t gain = 0;
    for (std::size_t a = 0; a < facts.size(); ++a) {
        const std::uint8_t* with = &timesShown_[facts[a] * factCount_];
        gain += std::int64_t{factWorthInPairs} << (2 * mostRepeats - with[facts[a]]);
        for (std::size_t b = 0; b < a; ++b)
            gain += std::int64_t{1} << 2 * (mostRepeats - with[facts[b]]);
    }
    return gain;
}

void Coverage::add(const std::vector<int>& facts) {
    for (std::size_t a = 0; a < facts.size(); ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            std::uint8_t& times = timesShown_[facts[a] * factCount_ + facts[b]];
            if (times < mostRepeats)
                ++times;
        }
    }
}

} // namespace decant
