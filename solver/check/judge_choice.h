#pragma once

#include "solver/check/languages/source.h"
#include "solver/problems/problem.h"

namespace decant {

/// The judge that was named; or else one that names files, if a source shows its name; or else the first.
/// The files of a command count as sources.
const Judge& judgeFor(const Problem& problem, std::string_view namedAs, const QStringList& fileNames);

} // namespace decant
