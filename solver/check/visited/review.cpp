#include "solver/check/visited/review.h"

#include "solver/check/visited/faults.h"

namespace decant {
namespace {

/// A visit for each row, with its moves counted from the start's if that is listed.
std::vector<Visit> visitsIn(const Table& table, const Columns& columns, const State& start) {
    std::vector<Visit> visits;
    visits.reserve(table.rowCount());
    std::optional<std::int64_t> atStart;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const Visit& visit = visits.emplace_back(columns.read(table.row(row)));
        if (visit.state == start && visit.moves)
            atStart = std::min(atStart.value_or(INT64_MAX), *visit.moves);
    }
    if (atStart) {
        for (Visit& visit : visits)
            *visit.moves -= *atStart;
    }
    return visits;
}

std::vector<Visit> eachOnce(const std::vector<Visit>& visits) {
    std::vector<Visit> distinct;
    boost::unordered_flat_map<State, std::size_t> places;
    for (const Visit& visit : visits) {
        const auto [place, isNew] = places.emplace(visit.state, distinct.size());
        if (isNew)
            distinct.push_back(visit);
        else if (auto& fewest = distinct[place->second].moves;
                 visit.moves && (!fewest || visit.moves < fewest))
            fewest = visit.moves;
    }
    return distinct;
}

/// How many rows, from the top, are states that can be reached.
std::size_t rowsThatFit(const Truth& truth, const Table& table, const Columns& columns) {
    std::size_t row = 0;
    while (row < table.rowCount() && truth.idOf(columns.read(table.row(row)).state))
        ++row;
    return row;
}

/// The usual order, unless only another fits every line. Of those that fit, one that shows no fault.
Columns columnsOf(const Truth& truth, const Table& table, Ending ending) {
    constexpr int mostWeighed = 6; // equal jugs fit in hundreds of orders, all alike
    const Puzzle& puzzle = truth.trace().puzzle();
    const std::vector<Columns> all = Columns::allFor(puzzle, table.width);
    const Columns* best = &all.front();
    std::size_t bestFit = 0;
    int weighed = 0;
    for (const Columns& columns : all) {
        const bool hasFit = bestFit == table.rowCount();
        if (weighed == mostWeighed || (hasFit && best->isInOrder() && !columns.isInOrder()))
            break;
        const std::size_t fit = rowsThatFit(truth, table, columns);
        if (fit == table.rowCount()) {
            if (!firstFault(truth, eachOnce(visitsIn(table, columns, puzzle.start)), ending))
                return columns;
            ++weighed;
        }
        if (fit > bestFit && (fit == table.rowCount() || columns.isInOrder())) {
            best = &columns;
            bestFit = fit;
        }
    }
    return *best;
}

} // namespace

std::optional<Review> reviewVisits(const Task& task, const Listing& listing, Ending ending) {
    if (listing.tables().empty())
        return std::nullopt;
    const Truth truth(task, listing);
    Review review;
    for (const Table& table : listing.tables()) {
        const Columns columns = columnsOf(truth, table, ending);
        const std::vector<Visit> visits = visitsIn(table, columns, task.puzzle.start);
        review.visits.insert(review.visits.end(), visits.begin(), visits.end());
        review.reading = joined(review.reading, columns.note());
    }
    review.visits = eachOnce(review.visits);
    review.cause = firstFault(truth, review.visits, ending);
    return review;
}

std::optional<Review> reviewVisits(const Task& task, std::string_view lines, Ending ending) {
    Listing listing(task.puzzle);
    listing.addLines(lines);
    return reviewVisits(task, listing, ending);
}

} // namespace decant
