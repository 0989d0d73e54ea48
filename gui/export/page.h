#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/theme.h"
#include "gui/pictures/typeface.h"
#include "solver/files/output.h"

#include <QImage>

namespace decant {

constexpr QSize pictureSize(860, 760);
constexpr QSize slideSize(960, 540);
constexpr int mostSlides = 200;

/// The figure on its background; a slide also has the queue and the jugs.
void paintPage(QPainter& painter, const Scene& scene, const Theme& theme, QSize size, Typeface face);
QImage imageOf(const Scene& scene, const Theme& theme, QSize size, int scale);
/// The grid at the scene's cursor, at twice the resolution of a screen.
QImage pictureOf(const Scene& scene, const Theme& theme);

/// The steps up to a last one that get a slide: all of them, or an even sample with the first and the last.
std::vector<std::int64_t> slideSteps(std::int64_t lastStep);
/// Up to the scene's cursor. The sink hears how far that has come.
void forEachSlide(Scene scene, const Sink& sink, const std::function<void(const Scene&, bool isLast)>& draw);

} // namespace decant
