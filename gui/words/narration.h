#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

// The search in words.

QString titleOf(const Scene& scene);
/// Of one search alone, where the scene may have a rival.
QString stepTitleOf(const Scene& scene);
/// What the last step did, in a sentence.
QString captionOf(const Scene& scene);
/// The "+" that follows a count while the search may still add to it.
QString moreToCome(const Trace& trace);

} // namespace decant
