#pragma once

#include <QString>

namespace decant {

/// Given the start of an input, throws an Error if it is a text, CSV or Graphviz export of Decant's, in any
/// language.
void rejectOwnExport(const QString& start);

} // namespace decant
