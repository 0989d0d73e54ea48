#pragma once

#include "gui/pictures/slide/slide_frame.h"

namespace decant {

// The first and the last page of a deck, without their feet.

/// The jugs, the question, and how to read the slides that follow. The note says which steps those leave out.
/// The scene is at the last of them, so that the legend has every mark.
void paintPuzzleSlide(const Canvas& canvas, const SlideFrame& frame, const Scene& scene, const QString& note);
/// For a scene whose answer is known and selected, and that hides nothing.
void paintSolutionSlide(const Canvas& canvas, const SlideFrame& frame, const Scene& scene);

} // namespace decant
