#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

struct CodeLine {
    QString text;
    bool isCurrent;
};

/// The search for the scene's own question, in Python's notation, with the cursor's lines marked.
std::vector<CodeLine> pseudocodeOf(const Scene& scene);

} // namespace decant
