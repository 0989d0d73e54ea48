#pragma once

#include "gui/model/playback.h"
#include "gui/window/parts/parts.h"

namespace decant {

class Commands;

/// The buttons that move the cursor, the step size, the timeline and the speed.
class TransportBar : public Card {
public:
    TransportBar(Playback& playback, const Commands& commands);
};

} // namespace decant
