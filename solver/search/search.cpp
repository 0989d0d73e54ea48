#include "solver/search/search.h"

#include "solver/search/dense/dense_store.h"
#include "solver/search/hash_store.h"

#include <climits>

namespace decant {
namespace {

/// Each state that is taken adds at most a way for each move that is allowed.
int mostWaysFromAState(const Puzzle& puzzle) {
    return static_cast<int>(movesOf(puzzle).size());
}

/// For a search that is finished.
bool wasCutShort(const Trace& trace, Engine& engine) {
    const std::optional<int> limit = trace.puzzle().moveLimit;
    if (!limit || *limit >= trace.layerCount())
        return false;
    for (Turn turn = trace.layerStart(*limit); turn < trace.size(); ++turn) {
        if (engine.leadsFurther(trace.takenAt(turn)))
            return true;
    }
    return false;
}

} // namespace

StoreKind storeFor(const Puzzle& puzzle, Strategy strategy) {
    // The other searches keep an id for each slot, not a bit, and find too few states to fill a large table.
    const std::int64_t mostSlots =
        strategy == Strategy::BreadthFirst ? slotLimit : std::int64_t{4} * mostFoundStates;
    return StateIndex(puzzle).slotCount() <= static_cast<double>(mostSlots) ? StoreKind::Dense
                                                                            : StoreKind::Hash;
}

Search::Search(const Puzzle& puzzle, Strategy strategy, const Goal& goal, StoreKind store) {
    assert(isWellFormed(puzzle) && !(weighsWater(strategy) && puzzle.moveLimit));
    const StateIndex index(puzzle);
    const bool isQueue = strategy == Strategy::BreadthFirst;
    if (isQueue && store == StoreKind::Dense)
        mostStates_ = INT32_MAX;
    // The last state to be expanded, and one past the move limit, may each add all their successors.
    const StateId room = static_cast<StateId>(std::min<double>(index.slotCount(), mostStates_)) +
                         2 * possibleMoveCount(maxJugs);
    const auto record =
        std::make_shared<Trace::Record>(Trace::Record{puzzle, strategy, room, ZeroedArray<Turn>(room)});
    if (isQueue) {
        record->parents = ZeroedArray<StateId>(room);
        const Queue queue(record->parents.data(), record->layerStarts.data());
        engine_ =
            store == StoreKind::Dense ? makeDenseEngine(queue, index) : makeHashEngine(queue, puzzle, room);
    } else {
        Ledger& ledger =
            record->ledger.emplace(room, room * mostWaysFromAState(puzzle), weighsWater(strategy));
        const LedgerKeeper keeper(ledger, record->layerStarts.data(), puzzle.moveLimit.value_or(INT_MAX));
        const std::optional<Goal> aim = strategy == Strategy::AStar ? std::optional(goal) : std::nullopt;
        engine_ = weighsWater(strategy) ? makeIdEngine(Heap(keeper, puzzle, aim), puzzle, store, room)
                                        : makeIdEngine(Stack(keeper), puzzle, store, room);
        trace_.ledger_ = &ledger;
    }
    record->states = engine_->states();
    trace_.record_ = record;
}

void Search::advance(int mostTaken) {
    assert(canGoOn());
    constexpr int movesAtATime = 100'000;
    const Puzzle& puzzle = trace_.puzzle();
    const int count =
        std::min(movesAtATime, mostStates_ - trace_.size()) / possibleMoveCount(puzzle.jugCount) + 1;
    std::unique_ptr<Engine> engine = std::move(engine_); // so that an exception ends the search
    trace_.extent_ = engine->run(puzzle.moveLimit.value_or(INT_MAX), std::min(count, mostTaken));
    if (trace_.isFinished())
        trace_.wasCutShort_ = wasCutShort(trace_, *engine);
    else if (trace_.size() <= mostStates_)
        engine_ = std::move(engine);
}

} // namespace decant
