#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

// What each search calls its parts.

/// "Queue"
QString frontierHeading(Strategy strategy);
/// "front first"
QString frontierOrderNote(Strategy strategy);
/// "The queue is empty"
QString emptyFrontierText(Strategy strategy);
/// "in the queue"
QString waitingName(Strategy strategy);
/// "shortest path"
QString pathName(Strategy strategy);
/// "new", "already seen", "cheaper way"
QString resultName(Attempt::Result result, Strategy strategy);
/// "Breadth-first: a queue"
QString searchHeading(Strategy strategy);
/// What it does and what that finds, in a sentence.
QString searchLesson(Strategy strategy);

/// "(3, 0)"
QString stateName(const Scene& scene, StateId id);
/// "7" for Dijkstra and "7 + 2" for A*, which adds its estimate.
QString priceText(const Trace& trace, WayId way);
/// "water 7", "water 7 + estimate 2"
QString priceInWords(const Trace& trace, WayId way);
/// "(3, 0) · 7": the state, and the price of a way to it if the search weighs water.
QString labelOfWay(const Trace& trace, WayId way);
/// A waiting state as a list of the frontier shows it: with its price, if it has one.
QString waitingLabel(const Scene& scene, StateId id);
/// As wide as any of the listed frontier's.
QString widestWaitingLabel(const Scene& scene);

/// For the ring around the answer's state, in words that hold before the search has come to it. Empty if no
/// one state is the answer.
QString answerStateName(const Solution& solution);

} // namespace decant
