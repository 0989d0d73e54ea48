#pragma once

#include "gui/model/cells/board.h"
#include "gui/pictures/legend.h"
#include "gui/pictures/viewport.h"

#include <QStringList>

namespace decant {

/// One way of drawing a scene. The window and every export go through this, and never ask which it is.
/// A picture puts states in cells, and its viewport turns cells into pixels.
class Picture {
public:
    virtual ~Picture() = default;

    /// Has the picture's bounds.
    virtual const Viewport& viewport() const = 0;
    virtual void paint(const Canvas& canvas) const = 0;

    /// Every mark that is on show, and those that other steps will bring, so that it holds still.
    virtual std::vector<LegendEntry> legend() const = 0;
    /// The legend at its longest, at any zoom, step and selection.
    virtual std::vector<LegendEntry> longestLegend() const = 0;

    virtual Cell cellOf(const State& state) const = 0;
    /// The cell that a pointer means.
    virtual std::optional<Cell> cellAt(QPointF pixel) const = 0;
    /// The next state in a direction such as {1, 0}.
    virtual std::optional<StateId> neighbour(StateId from, Cell direction) const = 0;
    /// What is known of a cell: a title, then sentences.
    virtual QStringList describe(Cell cell) const = 0;
};

} // namespace decant
