#pragma once

class QMenuBar;

namespace decant {

class Commands;

QMenuBar* makeMenus(const Commands& commands);

} // namespace decant
