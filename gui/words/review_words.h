#pragma once

#include "gui/model/scene.h"

#include <QStringList>

namespace decant {

// A checked program's own search in words. The scene must be reviewing one.

QString reviewTitle(const Scene& scene);
QString reviewCaption(const Scene& scene);

/// "missed", for a review that has a fault.
QString faultName(const Scene& scene);
/// What the program and the right search make of a state, which has an id if that search reaches it.
QStringList describeVisit(const Scene& scene, const State& state, std::optional<StateId> id);

} // namespace decant
