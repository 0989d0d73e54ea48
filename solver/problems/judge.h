#pragma once

#include "solver/questions/solution.h"
#include "solver/text/numbers.h"

namespace decant {

/// A site that sets a problem: which inputs it gives, how it gives them, and which answers it takes.
struct Judge {
    enum class Framing {
        StandardStreams,
        NamedFiles, ///< NAME.in and NAME.out.
    };

    std::string_view name; ///< The judge's own name for the problem, in lower case, as a user types it.
    Message title;
    std::vector<Range> limits; ///< For each of the problem's fields.
    /// A promise that goes beyond each field's range.
    bool (*rule)(const Task& task) = nullptr;
    Framing framing = Framing::StandardStreams;
    std::string_view sample;
    Message whenSampleFails = Message::tr("It may solve another problem.");

    std::string (*print)(const Solution& solution) = answerText;
    /// For a judge that takes other answers than the printed one. The words come with single spaces between.
    bool (*accepts)(const Solution& solution, std::string_view words) = nullptr;
};

} // namespace decant
