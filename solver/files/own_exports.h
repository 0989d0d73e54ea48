#pragma once

#include <QString>

namespace decant {

/// Given the start of an input, throws an Error if it is a text or CSV export of Decant's, in any language.
void rejectOwnExport(const QString& start);

} // namespace decant
