#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

struct CodeLine {
    QString text;
    bool isCurrent;

    bool operator==(const CodeLine&) const = default;
};

/// The search for the scene's own question, in Python's notation, with the chief lines of the last step
/// marked. Once the code has returned, none is.
std::vector<CodeLine> pseudocodeOf(const Scene& scene);

} // namespace decant
