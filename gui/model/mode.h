#pragma once

#include "solver/search/state_list.h"
#include "solver/text/message.h"

#include <memory>
#include <variant>

namespace decant {

// What the user is doing with a scene. A mode holds the state of that activity, says what may be shown while
// it lasts, and says what a click on the picture means.

struct Visibility {
    bool search;   ///< Its states, frontier, code and timeline.
    bool tree;     ///< Whether the picture may be the tree.
    bool stepping; ///< The commands that move through it, and exports.
    bool answer;
    bool future; ///< Anything that the search does not know yet at the cursor.
};

/// What a click on a state asks for.
enum class Click { Select, MoveThere, Answer };

struct Watching {
    static constexpr Visibility shows{
        .search = true, .tree = true, .stepping = true, .answer = true, .future = true};
    static constexpr Click click = Click::Select;
};

/// Solving the puzzle by hand.
struct Playing {
    static constexpr Visibility shows{
        .search = false, .tree = false, .stepping = false, .answer = false, .future = false};
    static constexpr Click click = Click::MoveThere;

    std::vector<State> trail;    ///< From the start on.
    std::optional<int> picked{}; ///< The jug to pour from.
    bool hasStopped = false;
    std::optional<Move> hint{};
    Message hintText{};

    int moveCount() const { return static_cast<int>(trail.size()) - 1; }
};

/// Foretelling the search. The question decides where the cursor is.
struct Quizzing {
    static constexpr Visibility shows{
        .search = true, .tree = true, .stepping = false, .answer = true, .future = false};
    static constexpr Click click = Click::Answer;

    enum class Stage { Taking, Adding, Over };
    enum class Verdict { None, Right, Wrong };

    Stage stage = Stage::Taking;
    Turn turn = 0;
    bool hasMetGoal = false;    ///< At that turn, which ends the quiz.
    std::vector<State> named{}; ///< Those that the turn adds, as far as the learner has found them.
    bool hasErred = false;      ///< On this question.
    int asked = 0;              ///< Before this question.
    int right = 0;              ///< With no wrong try.
    Verdict verdict = Verdict::None;
    Message feedback{};
};

class VisitMap;

/// Looking at the states that a checked program has printed. The task's own search stands at its end, and
/// only gives them their places.
struct Reviewing {
    static constexpr Visibility shows{
        .search = false, .tree = true, .stepping = false, .answer = true, .future = true};
    static constexpr Click click = Click::Select;

    std::shared_ptr<const VisitMap> visits;
};

using Mode = std::variant<Watching, Playing, Quizzing, Reviewing>;

} // namespace decant
