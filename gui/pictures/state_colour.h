#pragma once

#include "gui/pictures/theme.h"
#include "solver/search/trace.h"

namespace decant {

/// A taken state's colour runs along the theme's ramp: by its layer for a queue, and otherwise by its turn.
QColor takenColour(const Theme& theme, const Trace& trace, StateId id);

} // namespace decant
