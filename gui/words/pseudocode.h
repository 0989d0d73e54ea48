#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

struct CodeLine {
    QString text;
    bool isCurrent;
    QString value{}; ///< What it assigns, or how its test comes out, for the state or the move in hand.

    bool operator==(const CodeLine&) const = default;
};

/// The scene's search for its own question, in Python's notation, with the lines of the last step
/// marked. Once the code has returned, none is.
std::vector<CodeLine> pseudocodeOf(const Scene& scene);

} // namespace decant
