#include "gui/pictures/state_colour.h"

namespace decant {

QColor takenColour(const Theme& theme, const Scene& scene, StateId id) {
    const Trace& trace = scene.trace();
    const bool byLayer = trace.goesByLayers();
    int last = byLayer ? trace.layerCount() - 1 : trace.takenCount() - 1;
    if (!scene.shows().future) // with some to spare, so that the colours of a small search hold still
        last = byLayer ? std::max(8, scene.moment.layer) : std::max(16, scene.moment.cursor.taken);
    return theme.ramp(std::min(1.0, static_cast<double>(byLayer ? trace.layerOf(id) : trace.turnOf(id)) /
                                        std::max(1, last)));
}

} // namespace decant
