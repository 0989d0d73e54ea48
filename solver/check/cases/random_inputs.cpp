#include "solver/check/cases/random_inputs.h"

namespace decant {

/// The standard distributions differ between libraries, so a seed's cases are made from the raw engine.
std::int64_t RandomInputs::below(std::int64_t count) {
    return static_cast<std::int64_t>(engine_() % count);
}

std::int64_t RandomInputs::nextNumber(Range range, std::int64_t scale, const Numbers& others) {
    const auto other = [&] { return others.empty() ? scale : others[below(std::ssize(others))]; };
    const std::int64_t one = other();
    const std::int64_t top = std::clamp(scale, range.least, range.most);
    switch (below(16)) {
    case 0:
    case 1: return range.least;
    case 2: return top;
    case 3:
    case 4: return one;
    case 5: return one + other();
    case 6: return std::abs(one - other());
    case 7: return one - 1;
    case 8: return one / 2 + below(2);
    default: return range.least + below(top - range.least + 1);
    }
}

std::optional<Numbers> RandomInputs::draw(std::int64_t scale, std::optional<std::size_t> fieldAtLimit) {
    constexpr int mostTries = 200;
    const std::vector<Range>& limits = space_.judge().limits;
    Numbers numbers(limits.size());
    Numbers drawn;
    for (int tries = 0; tries < mostTries; ++tries) {
        drawn.clear();
        const std::size_t first = fieldAtLimit ? *fieldAtLimit : below(std::ssize(limits));
        for (std::size_t n = 0; n < limits.size(); ++n) {
            const std::size_t field = (first + n) % limits.size();
            numbers[field] =
                field == fieldAtLimit ? limits[field].most : nextNumber(limits[field], scale, drawn);
            drawn.push_back(numbers[field]);
        }
        if (space_.taskOf(numbers))
            return numbers;
    }
    return std::nullopt;
}

} // namespace decant
