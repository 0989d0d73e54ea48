#pragma once

#include <QString>

#include <vector>

namespace decant {

struct Example {
    QString input; ///< With its problem's name in front.
    QString title;
    QString lesson;
};

/// From resources/examples.json, in the user's language.
std::vector<Example> gallery();

} // namespace decant
