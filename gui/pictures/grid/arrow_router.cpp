#include "gui/pictures/grid/arrow_router.h"

#include <cassert>
#include <cmath>

namespace decant {
namespace {

constexpr double laneWidth = 7;
constexpr int laneCount = 3;
constexpr double clearance = 2;

double dot(QPointF a, QPointF b) {
    return QPointF::dotProduct(a, b);
}

bool isWithin(QPointF point, double distance, const QLineF& line) {
    const QPointF way = line.p2() - line.p1();
    const QPointF away =
        point - line.pointAt(std::clamp(dot(point - line.p1(), way) / dot(way, way), 0.0, 1.0));
    return dot(away, away) < distance * distance;
}

bool touches(const QPolygonF& points, const Disc& disc) {
    for (qsizetype n = 1; n < points.size(); ++n) {
        if (points[n - 1] != points[n] &&
            isWithin(disc.centre, disc.radius + clearance, {points[n - 1], points[n]}))
            return true;
    }
    return false;
}

QPointF directionOf(const QLineF& line) {
    return (line.p2() - line.p1()) / line.length();
}

QPointF rightOf(const QLineF& line) {
    return {-directionOf(line).y(), directionOf(line).x()};
}

enum class Slope { Gentle, Steep };

/// A curve from the start of a line into a lane beside it, which it joins before the first disc in the way.
QPolygonF rampOf(const QLineF& line, QPointF shift, const std::vector<Disc>& inTheWay, Slope slope) {
    constexpr int pieces = 8;
    // Where there is room the curve is flatter than a pour's diagonal, so that its head does not lie on one.
    const double offset = std::sqrt(dot(shift, shift));
    const double leastRun = offset * (offset > 32 && slope == Slope::Gentle ? 3.2 : 1.6);
    double run = std::min(line.length() / 2, 300.0);
    for (const Disc& disc : inTheWay)
        run = std::min(run, std::max(dot(disc.centre - line.p1(), directionOf(line)), leastRun));
    QPolygonF points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = static_cast<double>(piece) / pieces;
        points << line.p1() + directionOf(line) * run * share + shift * share * (2 - share);
    }
    return points;
}

QPolygonF laneBeside(const QLineF& line, double offset, const std::vector<Disc>& inTheWay, Slope slope) {
    if (offset == 0)
        return QList{line.p1(), line.p2()};
    QPolygonF points = rampOf(line, rightOf(line) * offset, inTheWay, slope);
    const QPolygonF back = rampOf({line.p2(), line.p1()}, rightOf(line) * offset, inTheWay, slope);
    points.append(QList<QPointF>(back.rbegin(), back.rend()));
    return points;
}

/// The offsets to try, best first, for passing discs of a radius; 0 if there are none in the way.
std::vector<double> lanesPast(double radius) {
    std::vector<double> offsets;
    const auto add = [&](double nearest, double side) {
        for (int lane = 0; lane < laneCount; ++lane)
            offsets.push_back(side * (nearest + lane * laneWidth));
    };
    if (radius == 0)
        offsets.push_back(0);
    else // beyond the heads of the arrows that end at those discs
        add(radius + std::min(radius + 6, 22.0), 1);
    for (const double side : {1, -1})
        add(std::max(radius + 2.5 * clearance, 1.5 * laneWidth), side);
    return offsets;
}

} // namespace

ArrowRouter::ArrowRouter(const Viewport& view, std::vector<Disc> discs, bool isCrowded)
    : view_(view), discs_(std::move(discs)), isCrowded_(isCrowded) {}

Route ArrowRouter::route(Cell from, Cell to) {
    assert(from != to);
    const QLineF line(view_.toPixel(from), view_.toPixel(to));
    std::vector<Disc> nearby;
    std::vector<Disc> inTheWay;
    double widest = 0;
    for (const Disc& disc : discs_) {
        const bool isAtAnEnd = std::ranges::any_of(std::array{line.p1(), line.p2()}, [&](QPointF end) {
            return dot(end - disc.centre, end - disc.centre) < disc.radius * disc.radius;
        });
        if (isAtAnEnd || !isWithin(disc.centre, 3 * disc.radius + (laneCount + 3) * laneWidth, line))
            continue;
        nearby.push_back(disc);
        if (isWithin(disc.centre, disc.radius + clearance, line)) {
            inTheWay.push_back(disc);
            widest = std::max(widest, disc.radius);
        }
    }

    // Lanes towards the middle of the grid come first: outside it are the axes' labels.
    const CellRange& bounds = view_.bounds();
    const QPointF middle = (view_.toPixel(bounds.low) + view_.toPixel(bounds.high)) / 2;
    const double inwards = dot(middle - line.p1(), rightOf(line)) < 0 ? -1 : 1;
    const auto isClear = [&](double offset, Slope slope) {
        const QPolygonF points = laneBeside(line, offset, inTheWay, slope);
        return std::ranges::none_of(nearby, [&](const Disc& disc) { return touches(points, disc); });
    };
    const auto take = [&](double offset, Slope slope, bool crossesDiscs) {
        taken_.push_back({from, to, offset});
        return Route{laneBeside(line, offset, inTheWay, slope), crossesDiscs};
    };
    for (const Slope slope : {Slope::Gentle, Slope::Steep}) {
        for (const double lane : lanesPast(widest)) {
            if (!isCrowded_ && !isTaken({from, to, inwards * lane}) && isClear(inwards * lane, slope))
                return take(inwards * lane, slope, false);
        }
    }
    // Over the discs, then, but off their centres, where their numbers are.
    double offset = 0.65 * widest;
    while (isTaken({from, to, inwards * offset}))
        offset = offset > 0 ? -offset : laneWidth - offset;
    return take(inwards * offset, Slope::Gentle, !isClear(inwards * offset, Slope::Gentle));
}

bool ArrowRouter::isTaken(const Lane& lane) const {
    const Cell way{lane.to.x - lane.from.x, lane.to.y - lane.from.y};
    const auto across = [&](Cell cell) {
        return (cell.x - lane.from.x) * way.y - (cell.y - lane.from.y) * way.x;
    };
    const auto along = [&](Cell cell) {
        return (cell.x - lane.from.x) * way.x + (cell.y - lane.from.y) * way.y;
    };
    const QLineF line(view_.toPixel(lane.from), view_.toPixel(lane.to));
    return std::ranges::any_of(taken_, [&](const Lane& other) {
        const std::int64_t first = along(other.from);
        const std::int64_t last = along(other.to);
        // On a vast grid a long path is a sheaf of such arrows, and should look like one.
        const bool runsAlongside =
            first < last && across(other.from) != 0 && other.offset == 0 && lane.offset == 0;
        if (across(other.from) != across(other.to) || runsAlongside)
            return false;
        const double offset = dot(view_.toPixel(other.from) - line.p1(), rightOf(line)) +
                              (first < last ? other.offset : -other.offset);
        return std::max(first, last) > 0 && std::min(first, last) < along(lane.to) &&
               std::abs(offset - lane.offset) < laneWidth - 1;
    });
}

QPolygonF withoutStart(const QPolygonF& points, double radius) {
    const auto distanceOf = [&](qsizetype n) { return QLineF(points.front(), points[n]).length(); };
    for (qsizetype n = 1; n < points.size(); ++n) {
        if (distanceOf(n) > radius) {
            const double share = (radius - distanceOf(n - 1)) / (distanceOf(n) - distanceOf(n - 1));
            return QList{QLineF(points[n - 1], points[n]).pointAt(share)} + points.mid(n);
        }
    }
    return {};
}

QPolygonF withoutEnd(QPolygonF points, double radius) {
    std::reverse(points.begin(), points.end());
    points = withoutStart(points, radius);
    std::reverse(points.begin(), points.end());
    return points;
}

} // namespace decant
