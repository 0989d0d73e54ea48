#pragma once

#include "gui/model/cells/board.h"
#include "gui/pictures/camera.h"
#include "gui/pictures/legend.h"

#include <QStringList>

namespace decant {

/// One way of drawing a scene. The window and every export go through this, and never ask which it is.
/// A picture puts states in cells, which mean nothing to anyone else, and keep their meaning from step to
/// step.
class Picture {
public:
    struct Contents {
        std::vector<StateId> states;
        std::optional<State> unreached{}; ///< What an empty cell stands for, if that is one state.
        bool areRivals = false;           ///< The ids are those of the scene's rival.
    };

    virtual ~Picture() = default;

    virtual QRectF area() const = 0;
    virtual void paint(const Canvas& canvas) const = 0;
    /// Every mark that is on show, and those that other steps will bring, so that it holds still.
    virtual std::vector<LegendEntry> legend() const = 0;

    // Cells.

    virtual Cell cellOf(StateId id) const = 0;
    /// That of the state in the jugs.
    virtual Cell shownCell() const = 0;
    /// The cell that a pointer means.
    virtual std::optional<Cell> cellAt(QPointF pixel) const = 0;
    /// Its middle is outside the area if the cell is out of sight.
    virtual QRectF boxOf(Cell cell) const = 0;
    virtual Contents contentsOf(Cell cell) const = 0;
    /// What is known of a cell: a title, then sentences.
    virtual QStringList describe(Cell cell) const = 0;
    /// The next state in a direction such as {1, 0}.
    virtual std::optional<StateId> neighbour(StateId from, Cell direction) const = 0;

    // Each of these gives the camera for the next picture.

    virtual Camera zoomedAbout(QPointF pixel, double factor) const = 0;
    virtual Camera pannedBy(QPointF pixels) const = 0;
    virtual Camera showing(Cell cell) const = 0;
    /// With the last step in sight.
    virtual Camera followingCursor() const = 0;
    /// For a cell that a click opens or closes, and does not select.
    virtual std::optional<Camera> afterClickOn(Cell /*cell*/) const { return std::nullopt; }
    /// Whether a mouse's wheel should scroll it, and not zoom.
    virtual bool scrolls() const { return false; }
};

} // namespace decant
