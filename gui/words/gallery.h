#pragma once

#include "solver/search/strategy.h"

#include <QString>

#include <vector>

namespace decant {

struct Example {
    QString input; ///< With its problem's name in front.
    QString title;
    QString lesson;
    std::optional<Strategy> search{}; ///< None for the puzzle's own.
    std::optional<Strategy> versus{};
    bool showsTree = false;
};

/// From resources/examples.json, in the user's language.
std::vector<Example> gallery();

} // namespace decant
