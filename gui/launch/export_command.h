#pragma once

#include "gui/launch/request.h"

namespace decant {

/// Writes the file that a request names, with no window. Throws Error.
ExitStatus exportCommand(const Request& request);

} // namespace decant
