#pragma once

class QWidget;

namespace decant {

class Commands;

void showKeys(const Commands& commands, QWidget* parent);
void showAbout(QWidget* parent);

} // namespace decant
