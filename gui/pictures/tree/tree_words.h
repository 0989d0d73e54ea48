#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/legend.h"

#include <QStringList>

namespace decant {

/// Short enough for an edge: "Fill A", "A → B".
QString shortMoveName(Move move);
/// Whether a node has a number beside its amounts: the water so far with A*'s estimate, as in "8+2", or a
/// reviewed program's count of moves.
bool hasNumbersBeside(const Scene& scene);
/// Empty where the program printed none.
QString numberBeside(const Scene& scene, WayId way);
QString widestNumberBeside(const Scene& scene);
QString layerName(int layer);
QString groupName(int states);

/// What can come of a move in a search.
std::vector<Attempt::Result> resultsOf(const Trace& trace);

/// Whether a state has the goal's ring.
bool isRinged(const Scene& scene, StateId id);
std::vector<LegendEntry> treeLegend(const Scene& scene, bool hasGroups);
/// At any zoom, step and selection.
std::vector<LegendEntry> longestTreeLegend(const Scene& scene);

// A title, then sentences.
QStringList describeWay(const Scene& scene, WayId way);
QStringList describeGroup(const Scene& scene, int layer, const Census& census);

} // namespace decant
