#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/theme.h"
#include "gui/pictures/typeface.h"
#include "solver/files/output.h"

#include <QImage>

namespace decant {

constexpr QSize pictureSize(860, 760);

/// The figure on its background.
void paintPage(QPainter& painter, const Scene& scene, const Theme& theme, QSize size, Typeface face);
QImage imageOf(const Scene& scene, const Theme& theme, QSize size, int scale);
/// The grid at the scene's cursor, at twice the resolution of a screen.
QImage pictureOf(const Scene& scene, const Theme& theme);

} // namespace decant
