#include "solver/check/cases/traits.h"

#include "solver/questions/solver.h"
#include "solver/search/path.h"

#include <bit>

namespace decant {
namespace {

/// Numbers the facts in the order in which they are stated, so every input must state the same ones.
class Facts {
public:
    void note(bool holds) {
        if (holds)
            true_.push_back(next_);
        ++next_;
    }
    /// One of so many values, from 0. The last stands for larger ones too.
    void noteOneOf(int count, std::int64_t value) {
        true_.push_back(next_ + static_cast<int>(std::clamp<std::int64_t>(value, 0, count - 1)));
        next_ += count;
    }
    void noteOrder(std::int64_t a, std::int64_t b) { noteOneOf(3, (a >= b ? 1 : 0) + (a > b ? 1 : 0)); }
    void noteSize(std::int64_t value) { noteOneOf(12, std::bit_width(static_cast<std::uint64_t>(value))); }

    std::vector<int> take() && { return std::move(true_); }

private:
    std::vector<int> true_;
    int next_ = 0;
};

void noteNumbers(Facts& facts, const Numbers& numbers, const std::vector<Range>& limits) {
    for (std::size_t a = 0; a < numbers.size(); ++a) {
        facts.note(numbers[a] == limits[a].least);
        facts.note(numbers[a] == limits[a].most);
        facts.note(numbers[a] > limits[a].most / 2);
        facts.noteOneOf(5, std::ssize(std::to_string(numbers[a])) - 1);
        for (std::size_t b = 0; b < a; ++b) {
            facts.noteOrder(numbers[a], numbers[b]);
            facts.note(std::ranges::count(numbers, numbers[a] + numbers[b]) > 0 && numbers[a] > 0 &&
                       numbers[b] > 0);
        }
    }
}

void noteAnswer(Facts& facts, const Solution& solution) {
    const Task& task = solution.task;
    const State& capacity = task.puzzle.capacity;
    const std::int64_t answer = solution.answer.value_or(unreachable);
    facts.note(answer == unreachable);
    facts.noteSize(std::max<std::int64_t>(answer, 0));
    facts.noteSize(solution.trace->size());
    facts.note(commonDivisor(task.puzzle) > 1);
    facts.note(std::max(capacity[0], capacity[1]) % std::min(capacity[0], capacity[1]) == 0);
    facts.noteOrder(capacity[0] + capacity[1], std::max<std::int64_t>(capacity[2], task.goal.value));
    for (const int more : {-1, 1, 1000}) {
        Task other = task;
        if (other.puzzle.moveLimit)
            *other.puzzle.moveLimit += more;
        facts.note(other != task && solve(other, Need::Answer).answer != answer);
    }
}

/// Which moves lead to the answer, and how they end: a pour may empty its source, fill its target, or both.
void noteMoves(Facts& facts, const Solution& solution, const std::vector<Step>& steps) {
    const Puzzle& puzzle = solution.task.puzzle;
    for (const Move move : movesOf(puzzle)) {
        std::array<bool, 4> endings{};
        for (const Step& step : steps) {
            if (step.move == move) {
                const bool emptied = !move.isFill() && step.state[move.from] == 0;
                const bool filled = !move.isEmpty() && step.state[move.to] == puzzle.capacity[move.to];
                endings[(emptied ? 1 : 0) + (filled ? 2 : 0)] = true;
            }
        }
        for (const bool occurs : endings)
            facts.note(occurs);
        facts.note(steps.back().move == move);
    }
    const State& end = steps.back().state;
    facts.noteOrder(totalOf(end), solution.task.goal.value);
    for (int jug = 0; jug < puzzle.jugCount; ++jug)
        facts.noteOneOf(3, (end[jug] > 0 ? 1 : 0) + (end[jug] == puzzle.capacity[jug] ? 1 : 0));
}

/// Whether the search that a student might write instead would get it wrong.
void noteOtherSearch(Facts& facts, const Solution& solution, const Path& path) {
    if (!weighsWater(solution.strategy)) {
        facts.note(solve(solution.task, Need::Answer, Strategy::DepthFirst).answer != solution.answer);
        return;
    }
    const Solution other = solve(solution.task, Need::Everything, Strategy::BreadthFirst);
    const Path toFirstGoal(*other.trace, other.answerState.value_or(0));
    const Path toSameGoal(*other.trace, *other.trace->find(solution.trace->state(path.end())));
    facts.note(toFirstGoal.water() > path.water());
    facts.note(toSameGoal.water() > path.water());
    facts.note(toFirstGoal.moveCount() < path.moveCount());
    facts.note(toSameGoal.moveCount() < path.moveCount());

    const Trace& trace = *solution.trace;
    const std::vector<StateId> onPath = path.ids(0, path.moveCount());
    bool needsSecondWay = false;
    for (WayId way = 0; way < trace.wayCount(); ++way)
        needsSecondWay |= trace.replacementOf(way) && std::ranges::count(onPath, trace.way(way).state) > 0;
    facts.note(needsSecondWay);
}

std::int64_t digitsRunTogether(std::int64_t first, std::int64_t second) {
    std::int64_t shift = 10;
    while (shift <= second)
        shift *= 10;
    return first * shift + second;
}

/// Whether a state would pass for an earlier one if its key were two amounts with nothing between them, as
/// (1, 12) does for (11, 2); and whether the answer's path has such a state.
void noteLookalikes(Facts& facts, const Trace& trace, const std::vector<StateId>& onPath) {
    for (const int first : {0, 1}) {
        std::vector<std::pair<std::int64_t, StateId>> keys;
        for (StateId id = 0; id < trace.size(); ++id) {
            const State state = trace.state(id);
            // The 1 keeps a leading zero.
            keys.emplace_back(digitsRunTogether(digitsRunTogether(1, state[first]), state[1 - first]), id);
        }
        std::ranges::sort(keys);
        int count = 0;
        bool isOnPath = false;
        for (std::size_t n = 1; n < keys.size(); ++n) {
            if (keys[n].first == keys[n - 1].first) {
                ++count;
                isOnPath |= std::ranges::count(onPath, keys[n].second) > 0;
            }
        }
        facts.note(count > 0);
        facts.note(count > 1);
        facts.note(isOnPath);
    }
}

std::int64_t workOf(const Trace& trace) {
    const Puzzle& puzzle = trace.puzzle();
    if (!puzzle.moveLimit)
        return trace.size();
    return std::int64_t{puzzle.capacity[0]} * puzzle.capacity[1] * *puzzle.moveLimit;
}

} // namespace

Traits traitsOf(const CaseSpace& space, const Numbers& numbers) {
    const Solution solution = solve(*space.taskOf(numbers), Need::Everything);
    const Trace& trace = *solution.trace;
    // An answer that is a list needs its last state most.
    const Path path(trace,
                    (solution.amounts.empty() ? solution.answerState : solution.decidingState).value_or(0));
    const int depth = path.moveCount();

    Facts facts;
    noteNumbers(facts, numbers, space.judge().limits);
    noteAnswer(facts, solution);
    facts.noteSize(depth);
    // A long path goes round the same few moves.
    constexpr int lastMoves = 24;
    noteMoves(facts, solution, path.steps(std::max(0, depth - lastMoves), depth));
    // Large inputs are too slow to go through again, and small ones show the same. These facts come last,
    // so leaving them out renumbers no others.
    constexpr StateId mostStates = 2000;
    if (trace.size() <= mostStates) {
        noteOtherSearch(facts, solution, path);
        noteLookalikes(facts, trace, path.ids(0, depth));
    }
    return {std::move(facts).take(), depth, workOf(trace)};
}

} // namespace decant
