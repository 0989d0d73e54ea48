#include "solver/problems/formats/move_list.h"

#include "solver/problems/formats/replay.h"

namespace decant {
namespace {

std::vector<Move> movesAlongPath(const Solution& solution) {
    const Path path(*solution.trace, *solution.answerState);
    std::vector<Move> moves;
    for (const Step& step : path.steps(0, path.moveCount())) {
        if (step.move)
            moves.push_back(*step.move);
    }
    return moves;
}

class AsList : public Format {
public:
    explicit AsList(const MoveList& list) : list_(list) {
        for (int place = 0; place < std::ssize(list.names); ++place) {
            const Move move = nthMove(2, place);
            lines_[move.from + 1][move.to + 1] = std::string(list.names[place]) + '\n';
        }
    }

    Need need() const override { return weighs() ? Need::Path : Need::Answer; }

    std::int64_t movesListed(const Solution& solution) const override {
        return weighs() && solution.answerState ? solution.trace->layerOf(*solution.answerState)
                                                : *solution.answer;
    }

    void print(std::string& text, const Solution& solution) const override {
        if (solution.answer == unreachable) {
            text.append(list_.noWay) += '\n';
            return;
        }
        if (movesListed(solution) > mostFoundStates)
            throw Error(Message::tr("This list would have %1, and the limit is %2.")
                            .arg(movesText(movesListed(solution)))
                            .arg(mostFoundStates));
        const std::vector<Move> moves =
            weighs() ? movesAlongPath(solution) : shortestChainTo(solution.task.goal, solution.task.puzzle);
        if (list_.head != MoveList::Head::Nothing)
            text += std::to_string(moves.size()) +
                    (weighs() ? " " + std::to_string(*solution.answer) + "\n" : "\n");
        for (const Move move : moves)
            text += lines_[move.from + 1][move.to + 1];
        if (!list_.lastLine.empty())
            text.append(list_.lastLine) += '\n';
    }

    std::size_t lengthOfCase(const Solution& /*solution*/, Words words) const override {
        return std::ranges::find(words, list_.lastLine) - words.begin() + 1;
    }

    Ruling rule(const Solution& solution, Words words) const override {
        const Task& task = solution.task;
        if (words.size() == 1 && words[0] == list_.noWay)
            return {!solution.answerState, task.question->faultIn(solution, std::array{unreachable})};
        std::vector<std::int64_t> head;
        for (; head.size() < headLength(); words = words.subspan(1)) {
            const std::optional<std::int64_t> number = words.empty() ? std::nullopt : numberIn(words[0]);
            if (!number || number < 0)
                return {};
            head.push_back(*number);
        }
        if (head.empty() && words.empty())
            return {};

        const auto end = std::ranges::find(words, list_.lastLine);
        const Replay replay(list_, task.puzzle, {words.begin(), end});
        const Message otherEnd = list_.noteOnOtherEnd != nullptr && !task.isGoal(replay.state())
                                     ? list_.noteOnOtherEnd(task, replay.state())
                                     : Message();
        const bool hasArrived = task.isGoal(replay.state()) || !otherEnd.empty();
        if (replay.fault()) {
            // Other text after a whole list is no move of it.
            const bool isAfterTheList = hasArrived && !head.empty() && head[0] == replay.moveCount() &&
                                        replay.fault()->way.back().amount > 0;
            return {.cause = isAfterTheList ? std::nullopt : replay.fault()};
        }
        if (Message mistake = mistakeIn(head, replay, hasArrived, task); !mistake.empty())
            return {.cause = replay.blame(std::move(mistake))};
        if (!list_.lastLine.empty() && end == words.end())
            return {.note = Message::tr("The moves are right, but the list must end with the line \"%1\".")
                                .arg(list_.lastLine)};
        if (!list_.lastLine.empty() && end + 1 != words.end())
            return {};
        const std::int64_t cost = weighs() ? replay.water() : replay.moveCount();
        if (!list_.mustBeBest || cost == solution.answer)
            return {.isAccepted = true, .note = otherEnd};
        Cause late = *task.question->faultIn(solution, std::array{cost});
        late.detail =
            joined(Message::tr("Every move of your list is legal, but this judge takes only a best one."),
                   late.detail);
        return {.cause = late};
    }

private:
    bool weighs() const { return list_.head == MoveList::Head::CountAndWater; }
    std::size_t headLength() const { return static_cast<std::size_t>(list_.head); }

    static Message mistakeIn(const std::vector<std::int64_t>& head, const Replay& replay, bool hasArrived,
                             const Task& task) {
        if (!head.empty() && head[0] != replay.moveCount())
            return Message::tr("Your first line says %1, but the list has %2.")
                .arg(movesText(head[0]))
                .arg(movesText(replay.moveCount()));
        if (!hasArrived) {
            return Message::tr("After %1 your list ends at %2, which is not a goal.")
                .arg(movesText(replay.moveCount()))
                .arg(stateText(replay.state(), task.puzzle.jugCount));
        }
        if (head.size() > 1 && head[1] != replay.water())
            return Message::tr("Your first line gives the water moved as %1, but the list moves %2.")
                .arg(head[1])
                .arg(replay.water());
        return {};
    }

    MoveList list_;
    std::array<std::array<std::string, 3>, 3> lines_; ///< By source and target, the tap and the drain first.
};

} // namespace

std::shared_ptr<const Format> asList(const MoveList& list) {
    return std::make_shared<AsList>(list);
}

} // namespace decant
