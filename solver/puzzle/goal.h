#pragma once

#include "solver/puzzle/puzzle.h"

namespace decant {

/// The states that a question is about.
struct Goal {
    enum class Kind { Amounts, AnyJug, Total };
    static constexpr Amount anyAmount = -1;

    Kind kind = Kind::Amounts;
    State amounts{};        ///< For Amounts; some may be anyAmount.
    std::int64_t value = 0; ///< For AnyJug and Total.

    bool isOneState() const { return kind == Kind::Amounts && std::ranges::count(amounts, anyAmount) == 0; }

    bool matches(const State& state, int jugCount) const {
        if (kind == Kind::Total)
            return totalOf(state) == value;
        if (kind == Kind::AnyJug)
            return std::count(state.begin(), state.begin() + jugCount, value) > 0;
        for (int jug = 0; jug < jugCount; ++jug) {
            if (amounts[jug] != anyAmount && amounts[jug] != state[jug])
                return false;
        }
        return true;
    }

    bool operator==(const Goal&) const = default;
};

} // namespace decant
