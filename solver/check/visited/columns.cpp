#include "solver/check/visited/columns.h"

#include <numeric>

namespace decant {
namespace {

Amount nearestAmount(std::int64_t number) {
    return static_cast<Amount>(std::clamp<std::int64_t>(number, -INT32_MAX, INT32_MAX));
}

} // namespace

Columns::Columns(const Puzzle& puzzle, std::vector<int> meanings, int width)
    : meanings_(std::move(meanings)), width_(width), jugCount_(puzzle.jugCount),
      total_(totalOf(puzzle.start)) {}

std::vector<Columns> Columns::allFor(const Puzzle& puzzle, int width) {
    std::vector<int> meanings(std::max(width, puzzle.jugCount));
    std::iota(meanings.begin(), meanings.end(), 0);
    std::vector<Columns> all;
    do {
        all.push_back(Columns(puzzle, meanings, width));
    } while (std::next_permutation(meanings.begin(), meanings.end()));
    std::stable_partition(all.begin(), all.end(), [](const Columns& columns) { return columns.isInOrder(); });
    return all;
}

Visit Columns::read(std::span<const std::int64_t> row) const {
    Visit visit{};
    for (int column = 0; column < width_; ++column) {
        if (meanings_[column] == jugCount_)
            visit.moves = nearestAmount(row[column]);
        else
            visit.state[meanings_[column]] = nearestAmount(row[column]);
    }
    if (width_ < jugCount_)
        visit.state[meanings_.back()] = nearestAmount(total_ - totalOf(visit.state));
    return visit;
}

bool Columns::isInOrder() const {
    return std::is_sorted(meanings_.begin(), meanings_.begin() + width_);
}

Message Columns::note() const {
    if (std::ranges::is_sorted(meanings_))
        return {};
    Message names;
    for (const int meaning : std::span(meanings_).first(width_)) {
        const Message name =
            meaning == jugCount_ ? Message::tr("moves") : Message::verbatim(jugName(meaning));
        names = names.empty() ? name : Message::tr("%1, %2").arg(names).arg(name);
    }
    return Message::tr("The columns were read as %1, which fits the puzzle.").arg(names);
}

} // namespace decant
