#include "solver/questions/solution.h"

#include <cassert>
#include <charconv>

namespace decant {

void appendAnswer(std::string& text, const Solution& solution) {
    assert(solution.answer);
    const auto append = [&](std::int64_t number) {
        std::array<char, 20> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    if (solution.amounts.empty())
        append(*solution.answer);
    if (solution.closestAmount) {
        text += ' ';
        append(*solution.closestAmount);
    }
    for (const AmountFound& found : solution.amounts) {
        if (&found != &solution.amounts.front())
            text += ' ';
        append(found.amount);
    }
}

std::string answerText(const Solution& solution) {
    std::string text;
    appendAnswer(text, solution);
    return text;
}

} // namespace decant
