#pragma once

#include "solver/puzzle/puzzle.h"

#include <span>
#include <string_view>

namespace decant {

/// The whole numbers in a line that has nothing else but spaces, commas and brackets; otherwise empty.
std::vector<std::int64_t> numbersAlone(std::string_view line);

/// Lines of one width, which a program printed for the states that it visited.
struct Table {
    int width = 0;
    std::vector<std::int64_t> cells{};

    std::size_t rowCount() const { return cells.size() / width; }
    std::span<const std::int64_t> row(std::size_t row) const {
        return std::span(cells).subspan(row * width, width);
    }
};

/// Keeps the lines that can be states of a puzzle: an amount for each jug, then perhaps the moves used. Where
/// the total is fixed, one amount may be left out.
class Listing {
public:
    explicit Listing(const Puzzle& puzzle) : puzzle_(puzzle) {}

    void addLines(std::string_view text);

    /// Empty if no line counts.
    const std::vector<Table>& tables() const { return tables_; }

private:
    void addLine(std::string_view line);

    Puzzle puzzle_;
    std::vector<Table> tables_;
};

} // namespace decant
