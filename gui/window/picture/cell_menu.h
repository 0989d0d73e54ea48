#pragma once

#include "gui/model/session.h"
#include "gui/pictures/picture.h"

class QWidget;

namespace decant {

/// Lists a cell's states to choose from, and offers to make the chosen one the goal. Does not block.
void showCellMenu(Session& session, const Picture::Contents& contents, QPoint globalPosition,
                  QWidget* parent);

} // namespace decant
