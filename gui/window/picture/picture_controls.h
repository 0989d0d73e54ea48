#pragma once

#include "gui/model/session.h"

#include <QWidget>

namespace decant {

class Commands;

/// The zoom buttons and, where two amounts do not fix a state, the choice of axes.
class PictureControls : public QWidget {
public:
    PictureControls(Session& session, const Commands& commands);
};

} // namespace decant
