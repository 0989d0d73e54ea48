#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/appearance.h"
#include "gui/window/side_panels.h"

namespace decant {

struct Preferences {
    ThemeChoice theme = ThemeChoice::System;
    LanguageChoice language = LanguageChoice::System;
    bool darkPictures = false;
    QByteArray geometry{};
};

// A stored value that makes no sense is passed over.

Preferences loadPreferences();
PanelStates loadPanelStates();
/// The inputs, step size and speed. Starts no search.
void restoreInputs(Session& session);
/// The problem, cursor and selection. False if none was stored.
bool restorePlace(Session& session);

void saveSettings(const Preferences& preferences, const PanelStates& panels, Session& session);

} // namespace decant
