#pragma once

#include "solver/puzzle/puzzle.h"

namespace decant {

/// A state's place in the order of discovery. The start is 0.
using StateId = std::int32_t;
/// A state's place in the order of taking.
using Turn = std::int32_t;
/// A way is a state with the parent that put it in the frontier. Ways are numbered as they are put there. A
/// breadth-first search has one for each state, so there a state's id, turn and way are one number.
using WayId = std::int32_t;

/// How far a search has come.
struct Extent {
    StateId seen = 1;
    Turn taken = 0;
    WayId ways = 1;
    int layers = 1;
};

/// The states that a store has kept, by id. An entry never changes once it is written, so any thread may
/// read the entries that it has been told of while the search adds more.
class StateList {
public:
    virtual ~StateList() = default;

    virtual State at(StateId id) const = 0;
    /// Among the ids from `first` up to `end`. O(end - first).
    virtual std::optional<StateId> find(const State& state, StateId first, StateId end) const = 0;
};

} // namespace decant
