#include "solver/search/search.h"

#include "solver/search/dense/dense_store.h"
#include "solver/search/hash_store.h"

#include <climits>

namespace decant {
namespace {

/// Goes on past the move limit with a copy of the queue, which leaves the trace as it is.
bool findsMore(Engine& engine, Queue queue) {
    const StateId size = queue.nextId();
    while (!queue.isEmpty() && queue.nextId() == size)
        engine.expand(queue, INT_MAX, 1);
    return queue.nextId() > size;
}

} // namespace

StoreKind storeFor(const Puzzle& puzzle) {
    return StateIndex(puzzle).withinLimit() ? StoreKind::Dense : StoreKind::Hash;
}

Search::Search(const Puzzle& puzzle, StoreKind store) {
    assert(isWellFormed(puzzle));
    // The last state to be expanded, and one past the move limit, may each add all their successors.
    StateId room = 2 * possibleMoveCount(maxJugs);
    if (store == StoreKind::Dense) {
        const StateIndex index(puzzle);
        engine_ = makeDenseEngine(index);
        room += static_cast<StateId>(index.slotCount());
    } else {
        mostStates_ = mostHashedStates;
        room += mostHashedStates;
        engine_ = makeHashEngine(puzzle, room);
    }
    const auto record = std::make_shared<Trace::Record>(Trace::Record{
        puzzle, room, engine_->states(), ZeroedArray<StateId>(room), ZeroedArray<StateId>(room)});
    queue_.emplace(record->parents.data(), record->layerStarts.data());
    trace_.record_ = record;
}

void Search::advance() {
    assert(canGoOn());
    constexpr int movesAtATime = 100'000;
    const int moveCount = possibleMoveCount(trace_.puzzle().jugCount);
    const int moveLimit = trace_.puzzle().moveLimit.value_or(INT_MAX);
    const int count = std::min(movesAtATime, mostStates_ - trace_.size_) / moveCount + 1;
    std::unique_ptr<Engine> engine = std::move(engine_); // so that an exception ends the search
    engine->expand(*queue_, moveLimit, count);

    const bool isFinished = queue_->isEmpty() || queue_->frontLayer() == moveLimit;
    trace_.wasCutShort_ = isFinished && findsMore(*engine, *queue_);
    trace_.isFinished_ = isFinished;
    trace_.size_ = queue_->nextId();
    trace_.expanded_ = queue_->front();
    trace_.layerCount_ = queue_->layerCount();
    if (!isFinished && trace_.size_ <= mostStates_)
        engine_ = std::move(engine);
}

} // namespace decant
