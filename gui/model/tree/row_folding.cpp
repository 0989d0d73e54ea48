#include "gui/model/tree/row_folding.h"

#include <algorithm>
#include <cassert>
#include <cstdint>

namespace decant {
namespace {

using Spans = std::vector<Span>;

void addEvenly(Spans& spans, Span whole, int most) {
    const std::int64_t parts = std::min(most, whole.size());
    const auto startOf = [&](std::int64_t part) {
        return whole.first + static_cast<int>(part * whole.size() / parts);
    };
    for (int part = 0; part < parts; ++part)
        spans.push_back({startOf(part), startOf(part + 1)});
}

/// How many places on one side of the pin stand alone.
int singlesOf(int size, int columns) {
    constexpr int smallGroup = 12;
    if (size <= columns)
        return size;
    return size - columns < smallGroup ? columns - 1 : columns / 2;
}

/// Each side is filled from the pin outwards. Returns the first column that is used.
int foldAround(Spans& spans, int size, int columns, Pin pin) {
    const int left = singlesOf(pin.index, pin.column);
    addEvenly(spans, {0, pin.index - left}, pin.column - left);
    addEvenly(spans, {pin.index - left, pin.index}, left);
    const int firstColumn = pin.column - static_cast<int>(spans.size());
    const int right = singlesOf(size - pin.index, columns - pin.column);
    addEvenly(spans, {pin.index, pin.index + right}, right);
    addEvenly(spans, {pin.index + right, size}, columns - pin.column - right);
    return firstColumn;
}

int foldOpened(Spans& spans, int size, int columns, Span opened) {
    addEvenly(spans, {0, opened.first}, 1);
    addEvenly(spans, opened, columns - static_cast<int>(spans.size()) - (opened.end < size ? 1 : 0));
    addEvenly(spans, {opened.end, size}, 1);
    return (columns - static_cast<int>(spans.size())) / 2;
}

} // namespace

std::vector<Fold> foldRow(int size, int columns, std::optional<Pin> pin, std::optional<Span> opened) {
    assert(size > columns && columns >= fewestColumns);
    // The row is folded as if the pin and its column were not there, and they are put back afterwards.
    const Pin gap = pin.value_or(Pin{size, columns});
    const auto without = [](int number, int missing) { return number > missing ? number - 1 : number; };
    const auto with = [](int number, int missing) { return number >= missing ? number + 1 : number; };
    const int others = without(size, gap.index);
    const int room = without(columns, gap.column);
    Spans spans;
    int column = opened ? foldOpened(spans, others, room,
                                     {without(opened->first, gap.index), without(opened->end, gap.index)})
                        : foldAround(spans, others, room, pin.value_or(Pin{0, 0}));
    std::vector<Fold> folds;
    for (const Span& span : spans)
        folds.push_back(
            {{with(span.first, gap.index), with(span.end - 1, gap.index) + 1}, with(column++, gap.column)});
    if (pin)
        folds.push_back({{pin->index, pin->index + 1}, pin->column});
    std::ranges::sort(folds, {}, &Fold::column);
    return folds;
}

} // namespace decant
