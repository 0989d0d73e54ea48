#pragma once

#include "gui/model/session.h"

#include <QWidget>

namespace decant {

class GridView;

/// The zoom buttons and, where two amounts do not fix a state, the choice of axes.
class GridControls : public QWidget {
public:
    GridControls(Session& session, GridView& grid);
};

} // namespace decant
