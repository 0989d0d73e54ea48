#pragma once

#include <QString>

namespace decant {

/// A program's words without the control characters that a terminal would obey.
QString printable(QString text);
/// The same, trimmed, and cut short where no reader would go on.
std::string shortened(const QString& text);
/// The same on one line.
std::string oneLine(const QString& text);

} // namespace decant
