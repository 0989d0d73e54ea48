#include "tests/support/plain_search.h"

#include "solver/reader/case_reader.h"

#include <set>

namespace decant::testing {
namespace {

std::deque<State> neighbours(const Puzzle& puzzle, const State& state) {
    std::deque<State> all;
    for (int jug = 0; puzzle.allowed.fill && jug < puzzle.jugCount; ++jug)
        all.emplace_back(state)[jug] = puzzle.capacity[jug];
    for (int jug = 0; puzzle.allowed.empty && jug < puzzle.jugCount; ++jug)
        all.emplace_back(state)[jug] = 0;
    for (int from = 0; puzzle.allowed.pour && from < puzzle.jugCount; ++from) {
        for (int to = 0; to < puzzle.jugCount; ++to) {
            if (from == to)
                continue;
            State& next = all.emplace_back(state);
            next[to] = std::min(puzzle.capacity[to], state[to] + state[from]);
            next[from] = state[to] + state[from] - next[to];
        }
    }
    return all;
}

std::int64_t sum(const State& state) {
    return std::int64_t{state[0]} + state[1] + state[2] + state[3] + state[4] + state[5];
}

std::int64_t waterBetween(const State& before, const State& after) {
    Amount most = 0;
    for (int jug = 0; jug < maxJugs; ++jug)
        most = std::max(most, std::abs(after[jug] - before[jug]));
    return most;
}

std::int64_t estimate(const Goal& goal, const State& state, int jugCount) {
    if (goal.kind == Goal::Kind::Total)
        return std::abs(sum(state) - goal.value);
    if (goal.kind == Goal::Kind::Halves)
        return estimate({.kind = Goal::Kind::AnyJug, .value = goal.value / 2}, state, jugCount);
    std::vector<std::int64_t> gaps;
    for (int jug = 0; jug < jugCount; ++jug) {
        const std::int64_t wanted = goal.kind == Goal::Kind::AnyJug ? goal.value : goal.amounts[jug];
        gaps.push_back(wanted < 0 ? 0 : std::abs(wanted - state[jug]));
    }
    return goal.kind == Goal::Kind::AnyJug ? std::ranges::min(gaps) : std::ranges::max(gaps);
}

void enter(const Puzzle& puzzle, const PlainSearch::Found& here, std::set<State>& seen,
           std::vector<PlainSearch::Found>& entered) {
    const int place = static_cast<int>(entered.size());
    seen.insert(here.state);
    entered.push_back(here);
    if (here.layer == puzzle.moveLimit)
        return;
    for (const State& next : neighbours(puzzle, here.state)) {
        if (!seen.contains(next))
            enter(puzzle, {next, place, here.layer + 1, here.water + waterBetween(here.state, next)}, seen,
                  entered);
    }
}

Amount closestBelow(std::int64_t wanted, State state) {
    std::ranges::replace_if(
        state, [&](Amount amount) { return amount > wanted; }, 0);
    return std::ranges::max(state);
}

bool meetsGoal(const Task& task, const State& state) {
    bool every = true;
    bool some = false;
    for (int jug = 0; jug < task.puzzle.jugCount; ++jug) {
        every = every && (task.goal.amounts[jug] < 0 || task.goal.amounts[jug] == state[jug]);
        some = some || state[jug] == task.goal.value;
    }
    if (task.goal.kind == Goal::Kind::Total)
        return sum(state) == task.goal.value;
    if (task.goal.kind == Goal::Kind::Halves)
        return std::ranges::count_if(
                   state, [&](Amount held) { return 2 * std::int64_t{held} == task.goal.value; }) > 1;
    return task.goal.kind == Goal::Kind::AnyJug ? some : every;
}

} // namespace

PlainSearch::PlainSearch(const Puzzle& puzzle, Strategy strategy, const Goal& goal)
    : puzzle_(puzzle), strategy_(strategy),
      goal_(goal), found_{{puzzle.start, 0, 0}}, seen_{{puzzle.start, 0}}, queue_{0} {}

bool PlainSearch::tryOneMove() {
    if (untried_.empty()) {
        if (queue_.empty())
            return false;
        taken_.push_back(queue_.front());
        queue_.pop_front();
        if (found_[taken_.back()].layer == puzzle_.moveLimit)
            return true;
        untried_ = neighbours(puzzle_, found_[taken_.back()].state);
        if (strategy_ == Strategy::DepthFirst)
            std::reverse(untried_.begin(), untried_.end());
    }
    const Found here = found_[taken_.back()];
    const Found next{untried_.front(), taken_.back(), here.layer + 1,
                     here.water + waterBetween(here.state, untried_.front())};
    untried_.pop_front();
    const int id = seen_.emplace(next.state, found_.size()).first->second;
    if (id == std::ssize(found_)) {
        found_.push_back(next);
        enqueue(id);
    } else if (strategy_ != Strategy::BreadthFirst &&
               (strategy_ == Strategy::DepthFirst || next.water < found_[id].water) &&
               std::erase(queue_, id) > 0) {
        found_[id] = next;
        enqueue(id);
    }
    return true;
}

void PlainSearch::enqueue(int id) {
    if (strategy_ == Strategy::BreadthFirst)
        queue_.push_back(id);
    else if (strategy_ == Strategy::DepthFirst)
        queue_.push_front(id);
    else
        queue_.insert(std::ranges::upper_bound(queue_, priorityOf(id), {},
                                               [&](int other) { return priorityOf(other); }),
                      id);
}

std::int64_t PlainSearch::priorityOf(int id) const {
    return found_[id].water +
           (strategy_ == Strategy::AStar ? estimate(goal_, found_[id].state, puzzle_.jugCount) : 0);
}

PlainSearch& PlainSearch::finish() {
    while (tryOneMove()) {
    }
    return *this;
}

std::optional<int> PlainSearch::answerState(const Task& task) const {
    std::optional<int> best;
    std::int64_t bestScore = INT64_MAX;
    for (const int id : taken_) {
        const State& state = found_[id].state;
        std::int64_t score = INT64_MAX;
        if (task.question == &closestTotal())
            score = std::abs(task.goal.value - sum(state));
        else if (task.question == &closestAmount())
            score = -closestBelow(task.goal.value, state);
        else if (meetsGoal(task, state))
            score = task.question == &everyAmount() ? state[2] : 0;
        if (score < bestScore) {
            bestScore = score;
            best = id;
        }
    }
    return best;
}

std::string PlainSearch::answer(const Task& task) const {
    const std::optional<int> best = answerState(task);
    if (task.question != &closestTotal() && task.question != &everyAmount()) {
        const bool countsWater = strategy_ == Strategy::Dijkstra || strategy_ == Strategy::AStar;
        if (!best)
            return "-1";
        const std::string cost = std::to_string(countsWater ? found_[*best].water : found_[*best].layer);
        return task.question == &closestAmount()
                   ? cost + " " + std::to_string(closestBelow(task.goal.value, found_[*best].state))
                   : cost;
    }
    if (task.question == &closestTotal())
        return std::to_string(std::abs(task.goal.value - sum(found_[*best].state)));
    std::set<Amount> amounts;
    for (const Found& each : found_) {
        if (each.state[0] == 0)
            amounts.insert(each.state[2]);
    }
    std::string text;
    for (const Amount amount : amounts)
        text += " " + std::to_string(amount);
    return text.substr(1);
}

std::vector<PlainSearch::Found> recursiveSearch(const Puzzle& puzzle) {
    std::set<State> seen;
    std::vector<PlainSearch::Found> entered;
    enter(puzzle, {puzzle.start, 0, 0}, seen, entered);
    return entered;
}

std::map<State, std::int64_t> leastWaterTo(const Puzzle& puzzle) {
    std::map<State, std::int64_t> least{{puzzle.start, 0}};
    for (std::map<State, std::int64_t> before; before != least;) {
        before = least;
        for (const auto& [state, water] : before) {
            for (const State& next : neighbours(puzzle, state)) {
                std::int64_t& best = least.emplace(next, INT64_MAX).first->second;
                best = std::min(best, water + waterBetween(state, next));
            }
        }
    }
    return least;
}

Task randomTask(std::mt19937& random) {
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    Task task{.problem = &customPuzzle()};
    Puzzle& puzzle = task.puzzle;
    puzzle.jugCount = 2 + upTo(4);
    const int largest = std::array{20, 9, 5, 3, 2}[puzzle.jugCount - 2];
    const int unit = upTo(3) == 0 ? 2 + upTo(2) : 1;
    const bool startsEmpty = upTo(2) == 0;
    const bool partial = upTo(2) == 0;
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        const int units = 1 + upTo(largest);
        puzzle.capacity[jug] = units * unit;
        puzzle.start[jug] = startsEmpty ? 0 : upTo(units) * unit;
        task.goal.amounts[jug] = partial && upTo(1) == 0 ? Goal::anyAmount : upTo(puzzle.capacity[jug]);
    }
    const int kinds = std::array{7, 4, 1 + upTo(6)}[upTo(2)];
    puzzle.allowed = {.fill = (kinds & 1) != 0, .empty = (kinds & 2) != 0, .pour = (kinds & 4) != 0};
    if (upTo(2) == 0)
        puzzle.moveLimit = upTo(6);
    if (upTo(2) == 0)
        task.goal = {.kind = upTo(1) == 0 ? Goal::Kind::AnyJug : Goal::Kind::Total,
                     .value = upTo(2 * largest)};
    return task;
}

Task taskOf(const std::string& line) {
    const std::size_t space = line.find(' ');
    return readOneCase(problemNamed(line.substr(0, space)), line.substr(space + 1));
}

} // namespace decant::testing
