#pragma once

class QMenu;
class QMenuBar;

namespace decant {

class Commands;

void addChoiceOfSearches(QMenu* menu, const Commands& commands);
QMenuBar* makeMenus(const Commands& commands);

} // namespace decant
