#pragma once

#include "solver/text/message.h"

#include <variant>

namespace decant {

// What the user is doing with a scene. A mode holds the state of that activity, says what may be shown while
// it lasts, and says what a click on the picture means.

struct Visibility {
    bool search; ///< Its states, queue, code and timeline, and the commands that move through it.
    bool answer;
    bool future; ///< Anything that the search does not know yet at the cursor.
};

/// What a click on a state asks for.
enum class Click { Select, MoveThere, Answer };

struct Watching {
    static constexpr Visibility shows{.search = true, .answer = true, .future = true};
    static constexpr Click click = Click::Select;
};

/// Solving the puzzle by hand.
struct Playing {
    static constexpr Visibility shows{.search = false, .answer = false, .future = false};
    static constexpr Click click = Click::MoveThere;

    std::vector<State> trail;    ///< From the start on.
    std::optional<int> picked{}; ///< The jug to pour from.
    bool hasStopped = false;
    std::optional<Move> hint{};
    Message hintText{};

    int moveCount() const { return static_cast<int>(trail.size()) - 1; }
};

using Mode = std::variant<Watching, Playing>;

} // namespace decant
