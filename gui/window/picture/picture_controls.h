#pragma once

#include "gui/model/session.h"

#include <QWidget>

namespace decant {

class Commands;

/// The zoom buttons and, for a grid whose two amounts do not fix a state, the choice of axes.
class PictureControls : public QWidget {
public:
    PictureControls(Session& session, const Commands& commands);
};

/// The row beside the title, which chooses what is shown.
class PictureChoices : public QWidget {
public:
    PictureChoices(Session& session, const Commands& commands);
};

} // namespace decant
