#include "gui/model/cells/projection.h"

#include <tuple>

namespace decant {
namespace {

/// A k-d tree: each node splits its states at the middle of their longer side, so a cell is never split.
/// O(n log n) to build, and a query visits about as many nodes as it has results.
class CellTree : public Projection {
public:
    CellTree(const Trace& trace, const Board& board, const std::stop_token& stop) : Projection(trace, board) {
        points_.reserve(trace.size());
        for (StateId id = 0; id < trace.size(); ++id) {
            const State state = trace.state(id);
            points_.push_back({state[axes().x], state[axes().y], id});
        }
        nodes_.push_back(nodeOf(0, trace.size()));
        split(0, stop);
    }

    void forEachIn(const CellRange& range, const CellVisitor& visit) const override {
        forEachCluster(nodes_.front(), range, {1, 1}, visit);
    }

    StateId countIn(Cell cell) const override { return static_cast<StateId>(pointsIn(cell).size()); }

    std::vector<StateId> statesIn(Cell cell) const override {
        std::vector<StateId> ids;
        for (const Point& point : pointsIn(cell))
            ids.push_back(point.id);
        return ids;
    }

    /// The first state of a block speaks for it.
    std::vector<Rank> sample(const Sampling& across, const Sampling& up) const override {
        std::vector<Rank> ranks(static_cast<std::size_t>(across.count) * up.count);
        const CellRange range{{across.first, up.first}, {across.at(across.count) - 1, up.at(up.count) - 1}};
        forEachCluster(nodes_.front(), range, {(across.stride + 1) / 2, (up.stride + 1) / 2},
                       [&](Cell cell, StateId id) {
                           Rank& rank = ranks[(cell.y - up.first) / up.stride * across.count +
                                              (cell.x - across.first) / across.stride];
                           rank = rank == 0 ? id + 1 : std::min(rank, id + 1);
                       });
        return ranks;
    }

    bool isSparse() const override { return true; }

private:
    struct Point {
        Amount x;
        Amount y;
        StateId id;

        Cell cell() const { return {x, y}; }
        bool operator<(const Point& other) const {
            return std::tie(x, y, id) < std::tie(other.x, other.y, other.id);
        }
    };

    struct Node {
        Point low; ///< Its id is the least among the node's states.
        Point high;
        StateId begin;
        StateId end;
        std::size_t children = 0; ///< The first of two; 0 in a leaf, whose points are sorted.
    };

    std::span<const Point> pointsOf(const Node& node) const {
        return std::span(points_).subspan(node.begin, node.end - node.begin);
    }

    Node nodeOf(StateId begin, StateId end) const {
        Node node{points_[begin], points_[begin], begin, end};
        for (const Point& point : pointsOf(node)) {
            node.low = {std::min(node.low.x, point.x), std::min(node.low.y, point.y),
                        std::min(node.low.id, point.id)};
            node.high = {std::max(node.high.x, point.x), std::max(node.high.y, point.y), 0};
        }
        return node;
    }

    void split(std::size_t index, const std::stop_token& stop) {
        constexpr StateId leafSize = 32;
        const Node node = nodes_[index];
        const auto first = points_.begin() + node.begin;
        const auto last = points_.begin() + node.end;
        if (stop.stop_requested())
            return;
        if (node.end - node.begin <= leafSize || node.low.cell() == node.high.cell()) {
            std::sort(first, last);
            return;
        }
        const Amount Point::*axis =
            node.high.x - node.low.x > node.high.y - node.low.y ? &Point::x : &Point::y;
        const Amount middle = node.low.*axis + (node.high.*axis - node.low.*axis) / 2;
        const auto cut = static_cast<StateId>(
            std::partition(first, last, [&](const Point& point) { return point.*axis <= middle; }) -
            points_.begin());
        const std::size_t children = nodes_.size();
        nodes_[index].children = children;
        nodes_.push_back(nodeOf(node.begin, cut));
        nodes_.push_back(nodeOf(cut, node.end));
        split(children, stop);
        split(children + 1, stop);
    }

    /// States that fit in a block of so many cells are visited as one.
    void forEachCluster(const Node& node, const CellRange& range, Cell block,
                        const CellVisitor& visit) const {
        if (node.high.x < range.low.x || node.low.x > range.high.x || node.high.y < range.low.y ||
            node.low.y > range.high.y)
            return;
        if (node.high.x - node.low.x < block.x && node.high.y - node.low.y < block.y &&
            range.contains(node.low.cell())) {
            visit(node.low.cell(), node.low.id);
        } else if (node.children != 0) {
            forEachCluster(nodes_[node.children], range, block, visit);
            forEachCluster(nodes_[node.children + 1], range, block, visit);
        } else {
            std::optional<Cell> previous;
            for (const Point& point : pointsOf(node)) {
                if (point.cell() != previous && range.contains(point.cell()))
                    visit(point.cell(), point.id);
                previous = point.cell();
            }
        }
    }

    std::span<const Point> pointsIn(Cell cell) const {
        const Node* node = nodes_.data();
        while (node->children != 0) {
            const Node& left = nodes_[node->children];
            node = CellRange{left.low.cell(), left.high.cell()}.contains(cell) ? &left : &left + 1;
        }
        const std::span<const Point> points = pointsOf(*node);
        const auto isBefore = [&](const Point& point) {
            return point.x < cell.x || (point.x == cell.x && point.y < cell.y);
        };
        const auto first = std::partition_point(points.begin(), points.end(), isBefore);
        return {first, std::partition_point(first, points.end(),
                                            [&](const Point& point) { return point.cell() == cell; })};
    }

    std::vector<Point> points_;
    std::vector<Node> nodes_;
};

} // namespace

std::shared_ptr<const Projection> makeCellTree(const Trace& trace, const Board& board,
                                               const std::stop_token& stop) {
    return std::make_shared<CellTree>(trace, board, stop);
}

} // namespace decant
