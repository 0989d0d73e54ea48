#pragma once

#include "gui/pictures/picture.h"

namespace decant {

/// A card beside a cell that says what is known of it.
void paintCellCard(const Canvas& canvas, const Picture& picture, Cell cell);

} // namespace decant
