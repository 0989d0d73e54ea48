#pragma once

#include "solver/check/cases/case_space.h"

#include <random>

namespace decant {

/// Draws legal inputs. Numbers often sit at a limit or follow from one another, because faults hide there,
/// and because a rule such as S = N + M is hardly ever met by chance.
class RandomInputs {
public:
    /// The space must outlive this.
    RandomInputs(const CaseSpace& space, std::uint64_t seed) : space_(space), engine_(seed) {}

    /// Mostly of numbers up to the scale. One field may be held at its upper limit. None if many tries fail.
    std::optional<Numbers> draw(std::int64_t scale, std::optional<std::size_t> fieldAtLimit = {});

private:
    std::int64_t below(std::int64_t count);
    std::int64_t nextNumber(Range range, std::int64_t scale, const Numbers& others);

    const CaseSpace& space_;
    std::mt19937_64 engine_;
};

} // namespace decant
