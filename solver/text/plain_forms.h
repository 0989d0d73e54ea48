#pragma once

#include <string>
#include <string_view>

namespace decant {

bool isAscii(std::string_view text);

/// UTF-8 with its full-width forms and unusual spaces turned into ASCII. Korean input methods type the
/// first, and text copied from a web page has the second.
std::string withPlainForms(std::string_view text);

} // namespace decant
