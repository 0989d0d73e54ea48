#pragma once

#include "gui/pictures/grid/grid_painter.h"

#include <QHash>
#include <QStaticText>

namespace decant {

/// Writes numbers in cells. Many cells share a number, and laying one out costs more than drawing it.
class Numerals {
public:
    Numerals(const Canvas& canvas, double radius, std::int64_t largest, bool bold = true);

    /// Nothing, where it would be too small to read.
    void write(QPointF centre, std::int64_t number, const QColor& ink, const QString& pattern = "%1");

private:
    const Canvas& canvas_;
    int size_;
    QFont font_;
    QHash<std::int64_t, QStaticText> texts_;
};

/// Writes on discs. A number alone looks like an amount of water, so where there is room a disc has its state
/// and, under that, the number; with more room, a word says what the number counts.
class DiscLabels {
public:
    DiscLabels(const GridFrame& frame, double radius, std::int64_t largest, const QString& pattern);

    void write(QPointF centre, const State& state, std::optional<std::int64_t> number, const QColor& ink);

private:
    QString nameOf(const State& state) const;

    const GridFrame& frame_;
    Numerals numerals_;
    int stateSize_;
    bool isTerse_ = false; ///< "3,2,3" for (3, 2, 3)
    QString pattern_;      ///< Of the second line; empty where there is room for the number alone.
};

} // namespace decant
