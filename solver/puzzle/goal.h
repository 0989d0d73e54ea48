#pragma once

#include "solver/puzzle/puzzle.h"

#include <cstdlib>

namespace decant {

/// The states that a question is about.
struct Goal {
    enum class Kind {
        Amounts,
        AnyJug, ///< Some jug holds the value.
        Total,
        Halves, ///< Two jugs each hold half of the value.
    };
    static constexpr Amount anyAmount = INT32_MIN; ///< Not -1, which a faulty program may hold.

    Kind kind = Kind::Amounts;
    State amounts{};        ///< For Amounts; some may be anyAmount.
    std::int64_t value = 0; ///< For the other kinds.

    bool isOneState() const { return kind == Kind::Amounts && std::ranges::count(amounts, anyAmount) == 0; }

    /// What a jug may be asked to hold; anyAmount if there is no such number.
    std::int64_t amountFor(int jug) const {
        if (kind == Kind::Halves)
            return value % 2 == 0 ? value / 2 : anyAmount;
        if (kind == Kind::Total)
            return anyAmount;
        return kind == Kind::AnyJug ? value : amounts[jug];
    }

    bool matches(const State& state, int jugCount) const {
        if (kind == Kind::Total)
            return totalOf(state) == value;
        if (kind == Kind::AnyJug)
            return std::count(state.begin(), state.begin() + jugCount, value) > 0;
        if (kind == Kind::Halves)
            return value % 2 == 0 && std::count(state.begin(), state.begin() + jugCount, value / 2) >= 2;
        for (int jug = 0; jug < jugCount; ++jug) {
            if (amounts[jug] != anyAmount && amounts[jug] != state[jug])
                return false;
        }
        return true;
    }

    /// A*'s estimate: how far the worst jug is from its amount, or the best jug or the total from the value,
    /// or the best jug from half of it. No way to the goal moves less water.
    std::int64_t leastWaterFrom(const State& state, int jugCount) const {
        if (kind == Kind::Total)
            return std::abs(totalOf(state) - value);
        std::int64_t least = kind == Kind::Amounts ? 0 : INT64_MAX;
        for (int jug = 0; jug < jugCount; ++jug) {
            if (kind != Kind::Amounts)
                least = std::min(least, std::abs(state[jug] - (kind == Kind::Halves ? value / 2 : value)));
            else if (amounts[jug] != anyAmount)
                least = std::max<std::int64_t>(least, std::abs(state[jug] - amounts[jug]));
        }
        return least;
    }

    bool operator==(const Goal&) const = default;
};

} // namespace decant
