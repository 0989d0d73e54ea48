#pragma once

#include "gui/model/scene.h"

#include <QStringList>

namespace decant {

// What is said of a place that the user points at.

/// "Layer 1: Fill A from (0, 0)"
QString originOf(const Scene& scene, WayId number);
/// A cell's amounts, then its layer and parent or why it cannot be reached.
QStringList describeCell(const Scene& scene, Cell cell);

} // namespace decant
