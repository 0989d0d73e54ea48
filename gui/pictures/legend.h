#pragma once

#include "gui/pictures/marks.h"

namespace decant {

struct LegendEntry {
    Mark mark;
    QString label;
};

/// What the marks of a picture mean, in as many rows as that takes.
class Legend {
public:
    /// The inset is room to leave at the right of the last two rows.
    Legend(std::vector<LegendEntry> entries, Typeface face, double width, double inset);

    double height() const { return height_; }
    void paint(const Canvas& canvas, QPointF bottomLeft) const;

private:
    std::vector<LegendEntry> entries_;
    std::vector<QRectF> boxes_;
    int textSize_; ///< Smaller in a narrow figure, where the picture needs the room.
    double height_ = 0;
};

} // namespace decant
