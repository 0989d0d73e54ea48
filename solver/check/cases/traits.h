#pragma once

#include "solver/check/cases/case_space.h"

namespace decant {

/// What an input is like, in the ways that a program's mistakes tend to depend on.
struct Traits {
    /// Each stands for a fact, such as "the first number is at its limit" or "one move fewer changes the
    /// answer". They ascend, and mean the same for all of a judge's inputs.
    std::vector<int> facts;
    /// The moves to the last state that the answer needs.
    int depth = 0;
    /// What it costs a plain program: the states, or with a move limit the cells of a table for every move.
    std::int64_t work = 0;
};

/// The numbers must be legal.
Traits traitsOf(const CaseSpace& space, const Numbers& numbers);

} // namespace decant
