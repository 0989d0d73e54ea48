#pragma once

#include "gui/export/worksheet/sheets.h"
#include "solver/questions/step_table.h"

namespace decant {

/// The table of steps on paper. Its headings come again on each page.
class StepSheet {
public:
    StepSheet(const Solution& solution, const std::vector<StepRow>& rows);

    /// With its first rows as an example, and more empty rows than it takes, so that their count is no hint.
    void addEmpty(Sheets& sheets, const Drawing& introduction) const;
    void addFilled(Sheets& sheets, const Drawing& introduction) const;

private:
    double heightOf(const QStringList& cells, const TextStyle& style) const;
    Drawing rowOf(const QStringList& cells, double height, const TextStyle& style) const;
    void add(Sheets& sheets, const Drawing& introduction, const std::vector<Drawing>& rows) const;

    QStringList headings_;
    std::vector<QStringList> cells_;
    std::array<double, 5> widths_{};
    int exampleRows_ = 2;
};

/// Rounded up to a multiple, with at least one to spare.
constexpr int withSpare(int count, int multiple) {
    return (count / multiple + 1) * multiple;
}

} // namespace decant
