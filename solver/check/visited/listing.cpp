#include "solver/check/visited/listing.h"

#include "solver/text/words.h"

namespace decant {

std::vector<std::int64_t> numbersAlone(std::string_view line) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : splitAt(" \t\r,()[]{}", line)) {
        const std::optional<std::int64_t> number = numberIn(word);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

void Listing::addLine(std::string_view line) {
    const std::vector<std::int64_t> numbers = numbersAlone(line);
    const int width = static_cast<int>(numbers.size());
    if (width > puzzle_.jugCount + 1 || width < puzzle_.jugCount - (puzzle_.allowed.keepsTotal() ? 1 : 0))
        return;
    auto table = std::ranges::find(tables_, width, &Table::width);
    if (table == tables_.end())
        table = tables_.insert(table, {width});
    table->cells.insert(table->cells.end(), numbers.begin(), numbers.end());
}

void Listing::addLines(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        addLine(line);
    }
}

} // namespace decant
