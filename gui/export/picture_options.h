#pragma once

#include "gui/pictures/camera.h"
#include "gui/pictures/theme.h"

#include <QSize>

namespace decant {

/// Of an exported picture, in pixels.
constexpr int shortestSide = 100;
constexpr int longestSide = 8000;

/// How an exported picture looks.
struct PictureOptions {
    const Theme* theme = &Theme::light();
    std::optional<QSize> size{}; ///< In pixels; none for the usual one.
    Camera camera{};
    std::optional<double> secondsPerStep{}; ///< Of a GIF; none to fit the search into about twenty seconds.
};

} // namespace decant
