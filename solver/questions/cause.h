#pragma once

#include "solver/questions/solution.h"
#include "solver/search/path.h"
#include "solver/text/message.h"

namespace decant {

/// Why a program is wrong, as far as the evidence shows.
struct Cause {
    enum class Tag {
        LocalFile,
        ExtraOutput,
        OtherProblem,
        Undefined,
        Flaky,
        Order,
        Missed,
        Impossible,
        Late,
        BadMove
    };

    Tag tag;
    Message sentence; ///< One plain sentence with the user's own numbers.
    Message detail{}; ///< What else helps.
    /// The one to look at. An impossible one may be unreachable, or not even fit the jugs.
    std::optional<State> state{};
    /// The last steps of the way to that state, or of the program's own list up to its bad move. May be
    /// empty.
    std::vector<Step> way{};
};

constexpr int mostStepsShown = 12;

/// "missed"
std::string_view nameOf(Cause::Tag tag);

/// A cause that points at a state of a trace, and shows the way there.
Cause causeAt(const Trace& trace, StateId id, Cause::Tag tag, Message sentence);

} // namespace decant
