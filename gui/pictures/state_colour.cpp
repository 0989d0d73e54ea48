#include "gui/pictures/state_colour.h"

#include "gui/pictures/marks.h"

namespace decant {

QColor takenColour(const Theme& theme, const Trace& trace, StateId id) {
    if (trace.goesByLayers())
        return layerColour(theme, trace, trace.layerOf(id));
    return theme.ramp(
        std::min(1.0, static_cast<double>(trace.turnOf(id)) / std::max(1, trace.takenCount() - 1)));
}

} // namespace decant
