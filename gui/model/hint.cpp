#include "gui/model/hint.h"

#include "solver/search/search.h"
#include "solver/text/message.h"

namespace decant {

std::optional<Step> firstStepTowards(const Puzzle& puzzle, const std::function<bool(const State&)>& isWanted,
                                     const std::stop_token& stop) {
    Search search(puzzle);
    StateId id = 0;
    while (id == search.trace().size() || !isWanted(search.trace().state(id))) {
        if (id < search.trace().size())
            ++id;
        else if (search.trace().isFinished() || stop.stop_requested())
            return std::nullopt;
        else if (!search.canGoOn())
            throw Error(Message::tr("The way from here is too long to search for."));
        else
            search.advance();
    }
    const Path path(search.trace(), id);
    return path.steps(0, std::min(1, path.moveCount())).back();
}

} // namespace decant
