#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/theme.h"

namespace decant {

/// A taken state's colour runs along the theme's ramp: by its layer for a queue, and otherwise by its turn.
QColor takenColour(const Theme& theme, const Scene& scene, StateId id);

} // namespace decant
