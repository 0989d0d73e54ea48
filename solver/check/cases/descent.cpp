#include "solver/check/cases/descent.h"

#include <bit>

namespace decant {
namespace {

/// The inputs that lie straight below one, each known by how far its fields have dropped.
class Descent {
public:
    Descent(const CaseSpace& space, Numbers from, unsigned fields)
        : space_(space), from_(std::move(from)), fields_(fields) {}

    Numbers lowered(std::int64_t drop) const {
        Numbers lower = from_;
        for (std::size_t field = 0; field < lower.size(); ++field)
            lower[field] -= (fields_ >> field & 1) != 0 ? drop : 0;
        return lower;
    }

    std::int64_t dropTo(const Numbers& lower) const {
        const int field = std::countr_zero(fields_);
        return from_[field] - lower[field];
    }

    /// A rule such as "coprime" leaves gaps among the legal inputs, so a drop may have to go a little
    /// further.
    std::optional<std::int64_t> nextLegal(std::int64_t drop, std::int64_t end) const {
        constexpr std::int64_t widestGap = 64;
        for (end = std::min(end, drop + widestGap); drop < end; ++drop) {
            if (space_.taskOf(lowered(drop)))
                return drop;
        }
        return std::nullopt;
    }

    std::int64_t furthestLegal() const {
        std::int64_t legal = 0;
        for (std::int64_t illegal = std::ranges::max(from_) + 1; illegal - legal > 1;) {
            const std::int64_t middle = (legal + illegal) / 2;
            if (const std::optional<std::int64_t> drop = nextLegal(middle, illegal))
                legal = *drop;
            else
                illegal = middle;
        }
        return legal;
    }

private:
    const CaseSpace& space_;
    Numbers from_;
    unsigned fields_;
};

} // namespace

Numbers lowerTogether(const CaseSpace& space, const Numbers& failing, unsigned fields,
                      const FirstFailing& firstFailing) {
    const Descent descent(space, failing, fields);
    const std::int64_t furthest = descent.furthestLegal();
    // Faults come and go with divisibility, so a lone number is first set straight to its first few values.
    Numbers drops{furthest, furthest / 2, 1};
    if (std::has_single_bit(fields))
        drops = {furthest, furthest - 1, furthest - 2, furthest / 2, 2, 1};

    std::int64_t fails = 0;
    std::int64_t passes = furthest + 1;
    do {
        std::erase_if(drops, [&](std::int64_t drop) { return drop <= fails || drop >= passes; });
        std::ranges::sort(drops, std::greater());
        std::vector<Numbers> inputs;
        for (const std::int64_t drop : drops) {
            const std::optional<std::int64_t> legal = descent.nextLegal(drop, passes);
            if (legal && (inputs.empty() || inputs.back() != descent.lowered(*legal)))
                inputs.push_back(descent.lowered(*legal));
        }
        if (const std::optional<Numbers> found = firstFailing(inputs))
            fails = descent.dropTo(*found);
        for (const std::int64_t drop : drops) {
            if (drop > fails)
                passes = drop;
        }
        const std::int64_t third = (passes - fails + 1) / 3;
        drops = {passes - third, fails + third};
    } while (fails > 0 && passes - fails > 1);
    return descent.lowered(fails);
}

} // namespace decant
