#pragma once

#include <QTemporaryDir>

namespace decant {

/// Where this system keeps such folders.
QDir scratchPlace();
/// A folder that is removed with all that is in it. Throws Error.
QTemporaryDir makeScratchFolder();
/// Throws Error.
void writeScratchFile(const QString& fileName, const QByteArray& contents);

} // namespace decant
