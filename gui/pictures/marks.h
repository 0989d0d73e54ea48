#pragma once

#include "gui/pictures/canvas.h"
#include "solver/search/trace.h"

namespace decant {

/// Everything with a meaning that a picture of a search can show. The picture and its legend both draw these
/// through the functions below, so that they cannot look different.
enum class Mark {
    Seen,
    Queued,
    QueuedBehind, ///< a queued state in a cell that shows an earlier one
    Unseen,
    UnseenPatch, ///< the same, where states are too small for rings
    Count,
    Visited,     ///< by a player, or by a checked program
    VisitedBand, ///< the same, where states are too small for discs
    UnvisitedBand,
    Missed,
    Faulty, ///< the first state that a program should not have visited, or not with that count
    Stray,  ///< a later one that it should not have visited
    GoalRing,
    GoalStripe,
    GoalLine,
    Selected,
    Current,
    // The nodes of a tree.
    TakenNode,
    WaitingNode,
    CurrentNode,
    RepeatedNode, ///< where a move leads to a state that was seen already
    ReplacedNode,
    Group,
    WaitingGroup, ///< some of whose states wait
    GoalNode,
    SelectedNode,
    UnvisitedNode,
    MissedNode,
    FaultyNode,
    Water, ///< the number beside a node's amounts
           // Arrows, from the back to the front.
    EarlierMove,
    RepeatedMove,
    NewMove,
    Path,
    MissedMove,
};

/// For the marks that stand on one state, except a seen one, whose colour goes by its layer.
void paintMark(const Canvas& canvas, Mark mark, QPointF centre, double radius);
/// For the nodes of a tree; the goal and the selection go around the box. Returns the colour for words on it.
QColor paintNode(const Canvas& canvas, Mark mark, const QRectF& box);
void paintGoalStripe(const Canvas& canvas, const QRectF& box);

QColor unseenPatchColour(const Theme& theme);

/// For arrows, bands and the goal's line. The path is as wide as is asked, and the others keep in proportion.
QPen penOf(Mark mark, const Theme& theme, double boldWidth);
void paintArrowHead(const Canvas& canvas, QPointF base, QPointF tip, const QColor& colour);

} // namespace decant
