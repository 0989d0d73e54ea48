#include "gui/model/hint.h"

#include "solver/search/search.h"
#include "solver/text/message.h"

namespace decant {

std::optional<Step> firstStepTowards(const Puzzle& puzzle, Strategy strategy,
                                     const std::function<bool(const State&)>& isWanted,
                                     const std::stop_token& stop) {
    Search search(puzzle, strategy);
    const Trace& trace = search.trace();
    Turn turn = 0;
    while (turn == trace.orderedCount() || !isWanted(trace.state(trace.takenAt(turn)))) {
        if (turn < trace.orderedCount())
            ++turn;
        else if (trace.isFinished() || stop.stop_requested())
            return std::nullopt;
        else if (!search.canGoOn())
            throw Error(Message::tr("The way from here is too long to search for."));
        else
            search.advance();
    }
    const Path path(trace, trace.takenAt(turn));
    return path.steps(0, std::min(1, path.moveCount())).back();
}

} // namespace decant
