#pragma once

class QWidget;

namespace decant {

void showKeys(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace decant
