#include "solver/search/path.h"

namespace decant {

Step stepBetween(const Puzzle& puzzle, int number, const State& before, const State& after) {
    const std::optional<Move> move = moveBetween(puzzle, before, after);
    return {number, after, move, move ? amountMoved(puzzle.capacity, before, *move) : 0};
}

std::int64_t waterAlong(const Puzzle& puzzle, std::span<const State> states) {
    std::int64_t water = 0;
    for (std::size_t n = 1; n < states.size(); ++n)
        water += stepBetween(puzzle, 0, states[n - 1], states[n]).amount;
    return water;
}

Path::Path(Trace trace, StateId end)
    : trace_(std::move(trace)), moveCount_(trace_.layerOf(end)), landmarks_(moveCount_ / spacing + 2, end) {
    StateId id = end;
    for (int step = moveCount_; step >= 0; --step, id = trace_.parent(id)) {
        if (step % spacing == 0)
            landmarks_[step / spacing] = id;
    }
}

std::int64_t Path::water() const {
    std::int64_t water = 0;
    State after = trace_.state(end());
    for (StateId id = end(); id != 0; id = trace_.parent(id)) {
        const State before = trace_.state(trace_.parent(id));
        water += stepBetween(trace_.puzzle(), 0, before, after).amount;
        after = before;
    }
    return water;
}

std::vector<StateId> Path::ids(int first, int last) const {
    assert(first >= 0 && first <= last && last <= moveCount_);
    std::vector<StateId> found(last - first + 1);
    const int landmark = last / spacing + 1;
    StateId id = landmarks_[landmark];
    for (int step = std::min(landmark * spacing, moveCount_); step >= first; --step) {
        if (step <= last)
            found[step - first] = id;
        id = trace_.parent(id);
    }
    return found;
}

int Path::lastRowWhere(const std::function<bool(StateId)>& passes) const {
    const auto passed =
        std::partition_point(landmarks_.begin(), landmarks_.end() - 1, passes) - landmarks_.begin();
    const int first = static_cast<int>(passed - 1) * spacing;
    const std::vector<StateId> stretch = ids(first, std::min(first + spacing, moveCount_));
    const auto firstToFail = std::ranges::partition_point(stretch, passes);
    return first + static_cast<int>(firstToFail - stretch.begin()) - 1;
}

std::vector<Step> Path::steps(int first, int last) const {
    const std::vector<StateId> states = ids(first, last);
    std::vector<Step> rows;
    rows.reserve(states.size());
    State before = trace_.state(trace_.parent(states.front()));
    for (const StateId id : states) {
        rows.push_back(stepBetween(trace_.puzzle(), first++, before, trace_.state(id)));
        before = rows.back().state;
    }
    return rows;
}

} // namespace decant
