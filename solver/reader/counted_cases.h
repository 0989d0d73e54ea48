#pragma once

#include "solver/problems/problem.h"

namespace decant {

using CaseReceiver = std::function<void(const Task&)>;

/// Reads a count and then so many cases, each on a line or with a number a line. One case alone on one line
/// needs no count. Throws an Error that names the line.
class CountedCases {
public:
    CountedCases(const Problem& problem, CaseReceiver receiver)
        : problem_(problem), receiver_(std::move(receiver)) {}

    /// A line that holds data.
    void addLine(std::int64_t lineNumber, std::string_view data);
    void finish() const;

private:
    void requireRoom() const;
    void readSpreadCase();

    const Problem& problem_;
    CaseReceiver receiver_;
    std::optional<std::int64_t> count_;
    std::int64_t firstLine_ = 0;
    std::int64_t casesRead_ = 0;
    // Of a case that is spread out, so far.
    std::vector<std::string> words_;
    std::vector<std::int64_t> lines_;
};

} // namespace decant
