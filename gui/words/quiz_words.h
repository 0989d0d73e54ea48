#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

// For a scene in which a quiz is on.

/// The question or, at the end, the score.
QString quizTitle(const Scene& scene);
/// How to answer it.
QString quizInstruction(const Scene& scene);
/// What is said of the last answer; empty before the first.
QString quizFeedback(const Scene& scene);

} // namespace decant
