#include "solver/check/visited/listing.h"

#include "solver/problems/formats/format.h"

namespace decant {

std::vector<std::int64_t> numbersAlone(std::string_view line) {
    constexpr std::string_view separators = " \t\r,()[]{}";
    std::vector<std::int64_t> numbers;
    for (std::size_t at = line.find_first_not_of(separators); at < line.size();
         at = line.find_first_not_of(separators, at)) {
        const std::size_t end = std::min(line.find_first_of(separators, at), line.size());
        const std::optional<std::int64_t> number = numberIn(line.substr(at, end - at));
        if (!number)
            return {};
        numbers.push_back(*number);
        at = end;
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
