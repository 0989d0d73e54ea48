#pragma once

#include <QString>

#include <cstdio>

namespace decant {

// The standard streams, which each system has in its own way.

/// Makes them carry UTF-8 unchanged, and makes a write that cannot be done fail, not end the program.
void prepareStreams();

bool isTerminal(std::FILE* stream);

/// A name for the file that standard input or output is redirected to, if it is.
QString fileBehind(std::FILE* stream);

/// Says why the program cannot go on: on standard error, or wherever else the user can see it.
void reportTrouble(const std::string& text);

} // namespace decant
