#pragma once

#include "solver/problems/problem.h"

namespace decant {

// Numbers as people type them. Each reader throws an Error for the given field that says what to type.

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);

/// The words between spaces, tabs, commas and semicolons. Rejects a comma that may part thousands.
std::vector<std::string_view> splitNumbers(std::string_view text, int field = Error::noField);

/// Rejects a word that is not a whole number, whatever its size.
void requireWholeNumber(std::string_view word, int field = Error::noField);

std::int64_t readNumber(std::string_view text, Range range, const Message& label, int field = Error::noField);

enum class Wildcards { Refused, Allowed };

/// An amount for each of the puzzle's jugs, such as "0,2,8".
State readAmounts(std::string_view text, const Puzzle& puzzle, const Message& label,
                  int field = Error::noField, Wildcards wildcards = Wildcards::Refused);
std::string spellAmounts(const State& amounts, int jugCount);

} // namespace decant
