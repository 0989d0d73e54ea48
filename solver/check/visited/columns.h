#pragma once

#include "solver/check/visited/listing.h"
#include "solver/text/message.h"

namespace decant {

struct Visit {
    State state; ///< An amount that an Amount cannot hold becomes the nearest that it can.
    std::optional<std::int64_t> moves{};
};

/// One way to read a table: which jug each column holds, or that it holds the moves used.
class Columns {
public:
    /// Every way for a table of that width, those in the usual order first.
    static std::vector<Columns> allFor(const Puzzle& puzzle, int width);

    Visit read(std::span<const std::int64_t> row) const;
    /// Whether the jugs come in their order, and then the moves. One jug may be left out.
    bool isInOrder() const;
    /// "The columns were read as B, A, moves." Empty for the first jugs in their order.
    Message note() const;

private:
    Columns(const Puzzle& puzzle, std::vector<int> meanings, int width);

    /// For each column a jug, or the jug count for the moves. One more names the jug that is left out.
    std::vector<int> meanings_;
    int width_;
    int jugCount_;
    std::int64_t total_;
};

} // namespace decant
