#pragma once

#include "gui/pictures/tree/tree_layout.h"

namespace decant {

void paintTree(const Canvas& canvas, const TreeLayout& layout);
/// Under the tree, the moves tried on the current state, by what came of them.
void paintMoveTray(const Canvas& canvas, const TreeLayout& layout);

} // namespace decant
