#include "solver/problems/formats/replay.h"

namespace decant {

Replay::Replay(const MoveList& list, const Puzzle& puzzle, Words words) : steps_{{.state = puzzle.start}} {
    std::vector<std::vector<std::string_view>> names;
    std::string allNames;
    for (const std::string_view name : list.names) {
        names.push_back(wordsOf(name));
        allNames.append(allNames.empty() ? "" : ", ").append(name);
    }
    while (!words.empty()) {
        const auto name = std::ranges::find_if(names, [&](Words each) {
            return std::ranges::equal(each, words.first(std::min(each.size(), words.size())));
        });
        if (name == names.end()) {
            std::string beginning;
            for (const std::string_view word : words.first(std::min(names.back().size(), words.size())))
                beginning.append(beginning.empty() ? "" : " ").append(word);
            fault_ = blame(Message::tr("Move %1 of your list begins \"%2\", which is not a move.")
                               .arg(moveCount() + 1)
                               .arg(excerpt(beginning)));
            fault_->detail = Message::tr("The moves are %1.").arg(allNames);
            return;
        }
        words = words.subspan(name->size());
        const auto index = static_cast<int>(name - names.begin());
        const Move move = nthMove(puzzle.jugCount, index);
        const Amount amount = amountMoved(puzzle.capacity, state(), move);
        steps_.push_back({moveCount() + 1, afterMoving(amount, state(), move), move, amount});
        water_ += amount;
        if (amount == 0 && !list.allowsIdleMoves) {
            fault_ = blame(
                Message::tr("Move %1 of your list, %2, moves no water at %3, and this judge refuses that.")
                    .arg(moveCount())
                    .arg(list.names[index])
                    .arg(stateText(state(), puzzle.jugCount)));
            return;
        }
    }
}

Cause Replay::blame(Message sentence) const {
    const auto shown = std::min<std::ptrdiff_t>(mostStepsShown, std::ssize(steps_));
    return {.tag = Cause::Tag::BadMove,
            .sentence = std::move(sentence),
            .way = {steps_.end() - shown, steps_.end()}};
}

} // namespace decant
