#include "gui/window/transport/timeline_scale.h"

#include <cmath>
#include <numeric>

namespace decant {

TimelineScale::TimelineScale(const Scene& scene)
    : scene_(scene), steps_(scene.steps()),
      columnCount_(scene.goesByLayers() ? scene.trace().layerCount() : turnCountOf(steps_.solution())) {}

Turn TimelineScale::turnCountOf(const Solution& solution) const {
    const bool returns = scene_.rival && solution.decidingState && solution.task.question->returnsEarly();
    return returns ? solution.trace->turnOf(*solution.decidingState) + 1 : solution.trace->takenCount();
}

std::int64_t TimelineScale::firstStepOf(int column) const {
    if (column >= columnCount_)
        return steps_.last();
    return scene_.goesByLayers() ? steps_.atLayer(column) : steps_.after(column);
}

double TimelineScale::positionOf(std::int64_t step) const {
    int column = 0;
    for (int last = columnCount_; column < last;) {
        const int middle = std::midpoint(last, column);
        if (firstStepOf(middle) <= step)
            column = middle;
        else
            last = middle - 1;
    }
    const std::int64_t first = firstStepOf(column);
    return column + static_cast<double>(step - first) /
                        static_cast<double>(std::max<std::int64_t>(1, firstStepOf(column + 1) - first));
}

std::int64_t TimelineScale::stepAt(double position) const {
    const auto column = static_cast<int>(position);
    const std::int64_t first = firstStepOf(column);
    return first + std::llround((position - column) * static_cast<double>(firstStepOf(column + 1) - first));
}

double TimelineScale::waitingIn(const Scene& side, int first, int end) const {
    const Trace& trace = side.trace();
    if (scene_.goesByLayers())
        return static_cast<double>(trace.layerStart(end) - trace.layerStart(first)) / (end - first);
    const Turn turns = turnCountOf(*side.solution);
    const Turn middle = std::min(std::midpoint(first, end), turns - 1);
    return first < turns ? trace.seenAfter(middle) - middle : 0;
}

StateId TimelineScale::firstTakenIn(const Scene& side, int column) const {
    return side.trace().takenAt(scene_.goesByLayers() ? side.trace().layerStart(column) : column);
}

} // namespace decant
