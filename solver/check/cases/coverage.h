#pragma once

#include <cstdint>
#include <vector>

namespace decant {

/// How often the cases chosen so far have shown each fact, and each pair of facts together.
class Coverage {
public:
    /// All facts are below the count.
    explicit Coverage(int factCount) : factCount_(factCount), timesShown_(factCount_ * factCount_) {}

    /// What a case with these facts, in ascending order, would add. It never rises as cases are added.
    std::int64_t gainOf(const std::vector<int>& facts) const;
    void add(const std::vector<int>& facts);

private:
    std::size_t factCount_;
    std::vector<std::uint8_t> timesShown_;
};

} // namespace decant
