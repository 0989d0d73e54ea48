#pragma once

#include "gui/model/scene.h"

#include <QStringList>

namespace decant {

// The search in words.

QString titleOf(const Scene& scene);
/// Of one search alone, where the scene may have a rival.
QString stepTitleOf(const Scene& scene);
/// What the last step did, in a sentence.
QString captionOf(const Scene& scene);
/// Past the goal, says that the program has returned; otherwise empty.
QString returnNoteOf(const Scene& scene);
/// The "+" that follows a count while the search may still add to it.
QString moreToCome(const Trace& trace);

/// How the search comes to a state, at this step or, if it has not yet, in the end.
QStringList describeWayTo(const Scene& scene, StateId id);
/// A cell's amounts, then its layer and parent or why it cannot be reached.
QStringList describeCell(const Scene& scene, Cell cell);

} // namespace decant
