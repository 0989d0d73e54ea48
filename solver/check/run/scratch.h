#pragma once

#include <QTemporaryDir>

namespace decant {

// Both throw Error.

/// A folder that is removed with all that is in it.
QTemporaryDir makeScratchFolder();
void writeScratchFile(const QString& fileName, const QByteArray& contents);

} // namespace decant
