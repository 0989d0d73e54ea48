#pragma once

#include <QString>

namespace decant {

/// A program's words without the control characters that a terminal would obey.
QString printable(QString text);
/// The same on one line, and cut short if it is longer than any right answer.
std::string oneLine(const QString& text);

} // namespace decant
