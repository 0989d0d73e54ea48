#pragma once

#include "solver/check/visited/review.h"
#include "solver/questions/solver.h"

namespace decant::testing {

/// Of a program that prints the first states of the right search, with their layers.
inline Review reviewOfFirst(const Trace& trace, StateId count) {
    Review review;
    for (StateId id = 0; id < count; ++id)
        review.visits.push_back({trace.state(id), trace.layerOf(id)});
    if (count < trace.size())
        review.cause = causeAt(trace, count, Cause::Tag::Missed, Message::verbatim("It stops short."));
    return review;
}

/// Of one that prints them all, but one of them with three moves too many.
inline Review reviewWithLate(const Trace& trace, StateId late) {
    Review review = reviewOfFirst(trace, trace.size());
    *review.visits[late].moves += 3;
    review.cause = causeAt(trace, late, Cause::Tag::Late, Message::verbatim("It takes the long way."));
    return review;
}

/// Of one that prints them all, and then some that no search reaches.
inline Review reviewWithImpossible(const Trace& trace, const std::vector<State>& states) {
    Review review = reviewOfFirst(trace, trace.size());
    for (const State& state : states)
        review.visits.push_back({state, 2});
    review.cause =
        Cause{Cause::Tag::Impossible, Message::verbatim("No move leads there."), {}, states.front()};
    return review;
}

} // namespace decant::testing
