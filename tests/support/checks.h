#pragma once

#include "tests/support/programs.h"

namespace decant::testing {

/// A right program from tests/programs.
QByteArray sample(const QString& name);

// The same with one of their faults switched on.
QByteArray twoJugsWith(const QByteArray& fault);
QByteArray threeJugsWith(const QByteArray& fault);
QByteArray pailsWith(const QByteArray& fault);

/// Runs a command beside a source file. A check has a temporary folder of its own, and if it leaves anything
/// in either place, that is all the output says.
Finished besideSource(const QString& fileName, const QByteArray& source, const QString& command);
/// What a check with these arguments needs installed.
QString toolFor(const QString& arguments);
/// The last of the arguments names the source.
Finished check(const QString& arguments, const QByteArray& source);

} // namespace decant::testing
