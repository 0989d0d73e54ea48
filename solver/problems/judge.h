#pragma once

#include "solver/problems/formats/format.h"
#include "solver/problems/site.h"
#include "solver/text/numbers.h"

namespace decant {

/// A site that sets a problem: which inputs it gives, how it gives them, and which answers it takes.
struct Judge {
    std::string_view name; ///< The judge's own name for the problem, in lower case, as a user types it.
    Message title;
    std::vector<Range> limits; ///< For each of the problem's fields.
    /// A promise that goes beyond each field's range.
    bool (*rule)(const Task& task) = nullptr;
    Site site{};
    std::string_view sample;

    std::shared_ptr<const Format> format = inNumbers();
    /// For a judge whose programs Decant does not check.
    Message whyNoCheck{};
};

} // namespace decant
