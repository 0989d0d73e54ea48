#pragma once

#include "gui/pictures/marks.h"
#include "gui/pictures/tree/tree_places.h"

namespace decant {

/// What a slot shows at one step: a state, a group, or a group with one of its states as its face.
struct TreeNode {
    int layer;
    Slot slot;
    Mark mark;
    std::optional<WayId> face;
    Census census; ///< The face included.

    int hiddenCount() const { return census.states - (face && mark != Mark::ReplacedNode ? 1 : 0); }
};

struct TreeEdge {
    Mark mark;
    std::optional<QRectF> from; ///< None if the parent's row is out of sight.
    QRectF to;
    std::optional<Move> move; ///< None for one of the many into a group.
};

/// A state with no node here: a move leads to it again, or a program visits it though no move does.
struct Ghost {
    QRectF box;
    State state;
    Mark mark = Mark::RepeatedNode;
};

/// What the tree of a scene shows at its step. Its cost goes by the rows in sight, never by the states.
class TreeLayout {
public:
    /// The scene must outlive it.
    TreeLayout(const Scene& shown, const QRectF& area, Typeface face, const Camera& camera);

    const Scene& scene;
    TreePlaces places;
    std::vector<PlacedRow> rows; ///< Those in sight.
    std::vector<TreeNode> nodes;
    std::vector<TreeEdge> edges; ///< From the back to the front.
    std::vector<Ghost> ghosts;
    std::vector<Attempt> inTray; ///< The moves tried so far that the rows do not show.

    /// Null if the way's slot is empty or out of sight.
    const TreeNode* nodeAt(int layer, int index) const;
    /// The button that closes an opened row.
    QRectF closerOf(int layer) const;

private:
    void addNode(const PlacedRow& row, const Slot& slot);
    void addEdge(WayId way, const TreeNode& node, Mark mark);
    void addGroupEdges(const PlacedRow& row, const TreeNode& node);
    void addAttempts();
    /// Between the first two rows, as it is in no layer.
    void addImpossibleState();
    std::optional<QRectF> freeBoxNear(double x, const PlacedRow& row) const;
    const PlacedRow* rowOf(int layer) const;
};

} // namespace decant
