#pragma once

#include "solver/puzzle/goal.h"
#include "solver/text/message.h"
#include "solver/text/words.h"

namespace decant {

struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;

    bool contains(std::int64_t number) const { return number >= least && number <= most; }
};

constexpr Range capacityRange{1, maxCapacity};
constexpr Range amountRange{0, maxCapacity};
constexpr Range moveLimitRange{0, 1'000'000'000};

// Numbers as people type them. Each reader throws an Error for the given field that says what to type.

/// What may stand between the numbers of a list.
constexpr std::string_view listSeparators = " \t,;";

bool hasDigit(std::string_view text);

/// The words of a list, which may stand in brackets. Rejects an empty cell, and a comma that may part
/// thousands.
std::vector<std::string_view> splitNumbers(std::string_view text, int field = Error::noField);

/// Rejects a word that is not a whole number, whatever its size.
void requireWholeNumber(std::string_view word, int field = Error::noField);

std::int64_t readNumber(std::string_view text, Range range, const Message& label, int field = Error::noField);

enum class Wildcards { Refused, Allowed };

/// An amount for each of the puzzle's jugs, such as "0,2,8".
State readAmounts(std::string_view text, const Puzzle& puzzle, const Message& label,
                  int field = Error::noField, Wildcards wildcards = Wildcards::Refused);
std::string spellAmounts(const State& amounts, int jugCount);

/// Throws an Error for the field if an amount is more than its jug holds.
void requireFit(const Puzzle& puzzle, const State& amounts, int jug, int field);

} // namespace decant
