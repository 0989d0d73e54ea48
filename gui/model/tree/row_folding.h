#pragma once

#include <optional>
#include <vector>

namespace decant {

/// Neighbouring places of a row.
struct Span {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
    bool contains(int index) const { return index >= first && index < end; }
    bool operator==(const Span&) const = default;
};

/// A place of a row that has a column to itself, whatever is folded around it.
struct Pin {
    int index;
    int column; ///< Neither the first nor the last.
};

/// What one column of a row stands for: all of a span, except the pin where that has its own column.
struct Fold {
    Span span;
    int column;
};

/// Room for a pin, for two parts of an opened span, and for what lies before and after that.
constexpr int fewestColumns = 5;

/// Fits a row into fewer columns than it has places, from left to right. Those near the pin stand alone,
/// unless a span has been opened, which then gets all the columns that can be spared.
std::vector<Fold> foldRow(int size, int columns, std::optional<Pin> pin, std::optional<Span> opened);

} // namespace decant
