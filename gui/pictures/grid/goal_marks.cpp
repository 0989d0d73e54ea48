#include "gui/pictures/grid/goal_marks.h"

#include "gui/model/translate.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

QString equation(const QString& left, std::int64_t value) {
    return left + " = " + numberText(value);
}

/// The cells with x + y = sum.
std::optional<GoalMark> diagonalOf(const Board& board, std::int64_t sum, const QString& label) {
    const CellRange& bounds = board.bounds();
    const std::int64_t left = std::max(bounds.low.x, sum - bounds.high.y);
    const std::int64_t right = std::min(bounds.high.x, sum - bounds.low.y);
    if (!board.exists({left, sum - left}))
        return std::nullopt;
    return GoalMark{Mark::GoalLine, {{left, sum - left}, {right, sum - right}}, label};
}

/// The cells in which a jug holds an amount, if there are any and the grid can tell them.
std::optional<GoalMark> cellsWith(const Scene& scene, int jug, std::int64_t amount) {
    const Board& board = *scene.projection;
    const QString label = equation(jugLetter(jug), amount);
    if (jug != board.axes().x && jug != board.axes().y)
        return board.isFlat() ? diagonalOf(board, totalOf(scene.puzzle().start) - amount, label)
                              : std::nullopt;
    const CellRange& bounds = board.bounds();
    const CellRange cells = jug == board.axes().x
                                ? CellRange{{amount, std::max(bounds.low.y, board.leastSum() - amount)},
                                            {amount, std::min(bounds.high.y, board.mostSum() - amount)}}
                                : CellRange{{board.rowStart(amount), amount}, {board.rowEnd(amount), amount}};
    return board.exists(cells.low) ? std::optional(GoalMark{Mark::GoalStripe, cells, label}) : std::nullopt;
}

/// Under a fixed total, two amounts of three give the last.
State completed(State amounts, const Puzzle& puzzle) {
    auto* const open = std::ranges::find(amounts, Goal::anyAmount);
    if (puzzle.jugCount == 3 && puzzle.allowed.keepsTotal() && open != amounts.end()) {
        *open = 0;
        *open = static_cast<Amount>(
            std::clamp<std::int64_t>(totalOf(puzzle.start) - totalOf(amounts), 0, maxCapacity));
    }
    return amounts;
}

std::optional<GoalMark> markOfAmounts(const Scene& scene) {
    const Board& board = *scene.projection;
    const Puzzle& puzzle = scene.puzzle();
    const State& amounts = scene.task().goal.amounts;
    std::vector<int> shown;
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        if (amounts[jug] != Goal::anyAmount &&
            (board.isFlat() || jug == board.axes().x || jug == board.axes().y))
            shown.push_back(jug);
    }
    if (shown.size() < 2)
        return shown.empty() ? std::nullopt : cellsWith(scene, shown.front(), amounts[shown.front()]);

    const Cell cell = board.cellOf(board.isFlat() ? completed(amounts, puzzle) : amounts);
    if (!board.exists(cell))
        return std::nullopt;
    if (board.isFlat()) // the cell is one state, which need not have the goal's third amount
        return scene.task().isGoal(board.stateOf(cell))
                   ? std::optional(GoalMark{Mark::GoalRing, {cell, cell}, Tr::tr("goal")})
                   : std::nullopt;
    // The disc in this cell may be another state, and would pass for a goal that is never reached.
    if (scene.solution->answer == unreachable && scene.shows().answer && scene.projection->firstIn(cell))
        return std::nullopt;
    return GoalMark{Mark::GoalRing, {cell, cell}, Tr::tr("the goal's cell")};
}

/// Of three jugs with a fixed total, where the third is then empty.
std::vector<GoalMark> marksOfHalves(const Scene& scene) {
    const Puzzle& puzzle = scene.puzzle();
    const auto half = static_cast<Amount>(scene.task().goal.amountFor(0));
    if (half == Goal::anyAmount)
        return {};
    std::vector<GoalMark> marks;
    for (int empty = 2; empty >= 0; --empty) {
        State state{half, half, half};
        state[empty] = 0;
        if (const Cell cell = scene.projection->cellOf(state);
            std::ranges::equal(state, puzzle.capacity, std::less_equal()))
            marks.push_back(
                {Mark::GoalRing,
                 {cell, cell},
                 marks.empty() ? Tr::tr("goal %1").arg(stateName(state, puzzle)) : stateName(state, puzzle)});
    }
    return marks;
}

} // namespace

std::vector<GoalMark> goalMarksOf(const Scene& scene) {
    const Goal& goal = scene.task().goal;
    std::vector<GoalMark> marks =
        goal.kind == Goal::Kind::Halves ? marksOfHalves(scene) : std::vector<GoalMark>();
    const auto add = [&](const std::optional<GoalMark>& mark) {
        if (mark)
            marks.push_back(*mark);
    };
    if (goal.kind == Goal::Kind::Amounts)
        add(markOfAmounts(scene));
    if (goal.kind == Goal::Kind::Total && scene.puzzle().jugCount == 2)
        add(diagonalOf(*scene.projection, goal.value, equation("A + B", goal.value)));
    if (goal.kind == Goal::Kind::AnyJug) {
        for (int jug = 0; jug < scene.puzzle().jugCount; ++jug)
            add(cellsWith(scene, jug, goal.value));
    }

    if (scene.review() != nullptr) { // pink rings and dashes would be taken for the red ones of a fault
        std::erase_if(marks, [](const GoalMark& mark) { return mark.mark != Mark::GoalStripe; });
        return marks;
    }
    const Solution& solution = *scene.solution;
    if (!scene.shows().answer || !solution.answerState ||
        std::ranges::count(marks, Mark::GoalRing, &GoalMark::mark) > 0)
        return marks;
    const QString name = answerStateName(solution);
    const Cell cell = scene.cellOf(*solution.answerState);
    if (!name.isEmpty())
        marks.push_back({Mark::GoalRing,
                         {cell, cell},
                         scene.projection->isFlat() ? name : Tr::tr("cell of the %1").arg(name)});
    return marks;
}

} // namespace decant
