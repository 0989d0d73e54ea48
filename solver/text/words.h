#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace decant {

// Plain work on text. None of it rejects anything, and a view that is returned points into the text.

/// Without any of these letters at either end.
std::string_view trimmed(std::string_view text, std::string_view letters = " \t");
/// The system's reason for a failure, to go inside a sentence: Windows ends it with a full stop.
inline std::string asClause(const std::string& reason) {
    return std::string(trimmed(reason, ".\r\n"));
}
std::string lowerCase(std::string_view text);

/// What stands between these letters. No part is empty.
std::vector<std::string_view> splitAt(std::string_view breaks, std::string_view text);
/// Split at white space, as a judge reads output.
std::vector<std::string_view> wordsOf(std::string_view text);

/// None unless the whole word is a number.
std::optional<std::int64_t> numberIn(std::string_view word);

} // namespace decant
