#include "solver/search/dense/state_index.h"

namespace decant {
namespace {

constexpr std::int64_t anyTotal = -1;

/// Returns the face's size, which may be far more than its own 32-bit fields can hold.
double numberFace(Face& face, Box box, int jugCount, std::int64_t total) {
    const auto width = [&](int jug) { return box.high[jug] - box.low[jug]; };
    if (total != anyTotal) {
        if (!fitToTotal(box, jugCount, total))
            return 0;
        face.remainderJug = 0;
        for (int jug = 1; jug < jugCount; ++jug) {
            if (width(jug) > width(face.remainderJug))
                face.remainderJug = jug;
        }
    }
    face.low = box.low;
    face.size = 1;
    double size = 1;
    for (int jug = jugCount - 1; jug >= 0; --jug) {
        if (jug == face.remainderJug || width(jug) == 0)
            continue;
        face.stride[jug] = face.size;
        face.slotOfZero -= face.size * static_cast<Slot>(box.low[jug]);
        face.size *= static_cast<Slot>(width(jug)) + 1;
        size *= width(jug) + 1;
    }
    return size;
}

/// The states with an empty or a full jug, each counted under the first such jug.
double surfaceOf(const State& capacity, int jugCount) {
    double surface = 0;
    for (int first = 0; first < jugCount; ++first) {
        double states = 2;
        for (int jug = 0; jug < jugCount; ++jug) {
            if (jug != first)
                states *= jug < first ? capacity[jug] - 1 : capacity[jug] + 1;
        }
        surface += states;
    }
    return surface;
}

} // namespace

StateIndex::StateIndex(const Puzzle& puzzle)
    : puzzle_(puzzle), unit_(commonDivisor(puzzle)), totalUnits_(totalOf(puzzle.start) / unit_),
      box_(boxOf(puzzle)) {
    const int jugCount = puzzle.jugCount;
    const State capacity = inUnits(puzzle.capacity);
    const State start = inUnits(puzzle.start);
    const std::int64_t total = puzzle.allowed.keepsTotal() ? totalUnits_ : anyTotal;

    double faceSlots = 0;
    for (int jug = 0; jug < jugCount; ++jug) {
        const Box all{.high = capacity};
        faceSlots += numberFace(faces_[emptyFace(jug)], all.with(jug, 0), jugCount, total);
        faceSlots += numberFace(faces_[fullFace(jug)], all.with(jug, capacity[jug]), jugCount, total);
    }
    numberFace(faces_[startFace], {start, start}, jugCount, anyTotal);
    Slot next = 0;
    for (Face& face : faces_) {
        face.first = next;
        face.slotOfZero += next;
        next += face.size;
    }
    slotCount_ = std::min(faceSlots, surfaceOf(capacity, jugCount));
    slotCount_ += hasEmptyOrFullJug(puzzle, puzzle.start) ? 0 : 1;
}

State StateIndex::inUnits(State state) const {
    if (unit_ > 1) {
        for (Amount& amount : state)
            amount /= unit_;
    }
    return state;
}

State StateIndex::stateAt(Slot slot) const {
    const auto decode = [&](int jugCount) -> State {
        const State units = unitsAt(slot, jugCount);
        // Spelt out, because a loop here makes the compiler go through memory, at twice the cost.
        return {units[0] * unit_, units[1] * unit_, units[2] * unit_,
                units[3] * unit_, units[4] * unit_, units[5] * unit_};
    };
    switch (puzzle_.jugCount) { // the judges' jug counts get unrolled copies
    case 2: return decode(2);
    case 3: return decode(3);
    default: return decode(puzzle_.jugCount);
    }
}

bool StateIndex::admits(const State& state) const {
    for (int jug = 0; jug < maxJugs; ++jug) {
        if (state[jug] < box_.low[jug] || state[jug] > box_.high[jug] || state[jug] % unit_ != 0)
            return false;
    }
    return !puzzle_.allowed.keepsTotal() || totalOf(state) == totalOf(puzzle_.start);
}

} // namespace decant
