#pragma once

#include "gui/model/moment.h"
#include "gui/model/tree/tally.h"
#include "solver/search/trace.h"

#include <stop_token>

namespace decant {

/// What has become of a way at one step.
enum class Standing {
    Absent,   ///< Not made yet, or replaced before this step.
    Replaced, ///< In this very step.
    Waiting,
    Taken,
};

/// The states that some ways hold at one step.
struct Census {
    int states = 0;
    int waiting = 0;
};

/// A trace as the rows of a tree, one for each layer. A node is a way and not a state, so that it never moves
/// when its state gets a new parent. A row lists its ways in the order in which they were made.
class TreeRows {
public:
    /// O(ways). Of no use if stopped.
    static std::shared_ptr<const TreeRows> of(const Trace& trace, const std::stop_token& stop = {});

    TreeRows(Trace trace, const std::stop_token& stop);

    int count() const {
        return trace_.goesByLayers() ? trace_.layerCount() : static_cast<int>(starts_.size()) - 1;
    }
    int sizeOf(int layer) const { return startOf(layer + 1) - startOf(layer); }
    /// Whether a state of the last row has been taken, so that moves are tried from there.
    bool isLastRowEntered() const { return trace_.deepestLayerAt(trace_.takenCount() - 1) == count() - 1; }
    /// The size of the widest row.
    int width() const { return width_; }

    /// The most water that any way has moved, if the search weighs it.
    std::int64_t mostWater() const { return mostWater_; }

    WayId wayAt(int layer, int index) const {
        return trace_.goesByLayers() ? startOf(layer) + index : ways_[startOf(layer) + index];
    }
    int layerOf(WayId way) const { return trace_.way(way).layer; }
    /// How many of a row's ways were made before this one, which is its index if it is in that row.
    int indexOf(WayId way, int layer) const;
    StateId stateOf(WayId way) const { return trace_.goesByLayers() ? way : trace_.way(way).state; }
    WayId parentOf(WayId way) const {
        return trace_.goesByLayers() ? trace_.parent(way) : trace_.wayTo(trace_.way(way).parent);
    }

    Standing standingOf(WayId way, const Moment& moment) const;
    Census censusOf(int layer, Span span, const Moment& moment) const;
    /// How many rows have had a way made in them.
    int countAt(const Moment& moment) const;
    /// The first way that is there at the moment and comes straight from this one.
    std::optional<WayId> firstChildOf(WayId way, const Moment& moment) const;

    /// Of a small tree, in which each leaf has a column and each parent stands over the middle of its
    /// children. Zero for a large one.
    int leafCount() const { return leafCount_; }
    double columnOf(WayId way) const { return columns_[way]; }

private:
    int startOf(int layer) const { return trace_.goesByLayers() ? trace_.layerStart(layer) : starts_[layer]; }
    void sortIntoRows(const std::stop_token& stop);
    double placeBranch(WayId way);

    Trace trace_;
    int width_ = 1;
    int leafCount_ = 0;
    std::vector<double> columns_;
    std::int64_t mostWater_ = 0;

    // Row after row. A queue makes its ways in that order, and needs none of these.
    std::vector<int> starts_;
    std::vector<WayId> ways_;
    Tally replaced_; ///< By the number of the way that replaces it.
    Tally taken_;    ///< By its turn.
};

inline bool isThere(Standing standing) {
    return standing == Standing::Waiting || standing == Standing::Taken;
}

} // namespace decant
