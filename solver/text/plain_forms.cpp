#include "solver/text/plain_forms.h"

#include <algorithm>

namespace decant {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

// Not Unicode's NFKC, which would also turn 10⁵ into 105.
std::string withPlainForms(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::string_view three = text.substr(0, 3);
        std::size_t length = three.size();
        if (three.size() == 3 && three >= "\uFF01" && three <= "\uFF5E") { // UTF-8 sorts by code point
            const int codePoint = 0xF000 | (three[1] & 0x3F) << 6 | (three[2] & 0x3F);
            plain += static_cast<char>(codePoint - 0xFF01 + '!');
        } else if (three == "\u3000" || three == "\u200B" || three == "\uFEFF") {
            plain += ' ';
        } else if (three.starts_with("\u00A0")) {
            plain += ' ';
            length = 2;
        } else {
            plain += text.front();
            length = 1;
        }
        text.remove_prefix(length);
    }
    return plain;
}

} // namespace decant
