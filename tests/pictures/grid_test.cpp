#include "gui/model/translate.h"
#include "gui/pictures/grid/goal_marks.h"
#include "gui/pictures/grid/grid_picture.h"
#include "gui/pictures/jug_painter.h"
#include "solver/problems/problem.h"
#include "solver/questions/solver.h"
#include "solver/reader/case_reader.h"
#include "tests/pictures/recording.h"
#include "tests/support/plain_search.h"
#include "tests/support/small_tasks.h"

#include <QRegularExpression>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

const Theme& theme() {
    return Theme::light();
}

Scene sceneOf(const Task& task) {
    return Scene::of(std::make_shared<Solution>(solve(task, Need::Everything)));
}

/// What a grid and its legend really draw.
struct Frame {
    explicit Frame(const Scene& scene, const Camera& camera = {}) : isFlat(scene.projection->isFlat()) {
        const auto picture = makeGridPicture(scene, {0, 0, 640, 560}, Typeface::screen(), camera);
        entries = picture->legend();
        grid = Recording::of([&](QPainter& painter) { picture->paint(Canvas(painter, theme())); });
        legend = Recording::of([&](QPainter& painter) {
            Legend(entries, Typeface::screen(), 640, 0).paint(Canvas(painter, theme()), {});
        });
    }

    bool isFlat;
    std::vector<LegendEntry> entries;
    std::vector<Shape> grid;
    std::vector<Shape> legend;
};

bool isArrow(const Shape& shape) {
    return shape.kind == Shape::Kind::Line && shape.pen.color().rgb() != theme().canvas.rgb() &&
           shape.pen.color() != theme().goal;
}

/// What tells one mark from another; empty for the board, halos and whatever carries its own words.
QString lookOf(const Shape& shape) {
    const bool isOutlined = shape.pen.style() != Qt::NoPen;
    const QString outline =
        QString("%1 style %2").arg(QColor(shape.pen.color().rgb()).name()).arg(int(shape.pen.style()));
    switch (shape.kind) {
    case Shape::Kind::Circle:
        if (isOutlined)
            return "ring " + outline;
        return shape.brush.color() == theme().hot || shape.brush.color() == theme().hotEdge ? "queued disc"
                                                                                            : "disc";
    case Shape::Kind::Box: {
        const bool isTag = shape.brush == theme().card || shape.brush == theme().hotSoft;
        return isOutlined && !isTag ? "box " + outline : "";
    }
    case Shape::Kind::Line: return shape.pen.color().rgb() == theme().canvas.rgb() ? "" : "line " + outline;
    case Shape::Kind::Text: return shape.text.startsWith("×") ? "count" : "";
    case Shape::Kind::Other: break;
    }
    return {};
}

QString markMissingFromLegend(const Frame& frame) {
    QSet<QString> explained{""};
    for (const Shape& shape : frame.legend)
        explained << lookOf(shape);
    for (const Shape& shape : frame.grid) {
        if (!explained.contains(lookOf(shape)))
            return "no legend for " + lookOf(shape);
    }
    return {};
}

double distanceTo(const QPolygonF& line, QPointF point) {
    double least = 1e9;
    for (qsizetype n = 1; n < line.size(); ++n) {
        const QPointF way = line[n] - line[n - 1];
        const double share =
            QPointF::dotProduct(point - line[n - 1], way) / (QPointF::dotProduct(way, way) + 1e-9);
        const QPointF away = line[n - 1] + std::clamp(share, 0.0, 1.0) * way - point;
        least = std::min(least, QPointF::dotProduct(away, away));
    }
    return std::sqrt(least);
}

QString arrowThroughDisc(const Frame& frame) {
    for (std::size_t n = 0; n < frame.grid.size(); ++n) {
        const Shape& arrow = frame.grid[n];
        for (std::size_t other = 0; isArrow(arrow) && other < frame.grid.size(); ++other) {
            const Shape& disc = frame.grid[other];
            // The goal's ring is wide, and arrows to and from its state begin inside it.
            if (disc.kind != Shape::Kind::Circle || disc.pen.color() == theme().goal ||
                distanceTo(arrow.points, disc.bounds.center()) >= disc.bounds.width() / 2)
                continue;
            // Between neighbours an arrow is so short that it lies on the rims of its own two discs.
            const double length = QLineF(arrow.points.front(), arrow.points.back()).length();
            if (length < 10 && QLineF(arrow.points.front(), disc.bounds.center()).length() <
                                   disc.bounds.width() / 2 + length)
                continue;
            const bool hasHalo = frame.grid[n - 1].points == arrow.points &&
                                 frame.grid[n - 1].pen.widthF() > arrow.pen.widthF() + 2;
            if (frame.isFlat || other > n || !hasHalo)
                return "an arrow seems to visit a disc";
        }
    }
    return {};
}

QString mergedArrows(const Frame& frame) {
    for (const Shape& arrow : frame.grid) {
        if (!isArrow(arrow))
            continue;
        QPainterPath line;
        line.addPolygon(arrow.points);
        const std::array middle{line.pointAtPercent(0.3), line.pointAtPercent(0.5), line.pointAtPercent(0.7)};
        for (const Shape& other : frame.grid) {
            if (&other != &arrow && isArrow(other) && std::ranges::all_of(middle, [&](QPointF point) {
                    return distanceTo(other.points, point) < 1;
                }))
                return "two arrows merge";
        }
    }
    return {};
}

QString miscountedPath(const Frame& frame, std::int64_t moves) {
    const auto drawn = std::ranges::count_if(frame.grid, [](const Shape& shape) {
        return isArrow(shape) && shape.pen.color().rgb() == theme().accent.rgb();
    });
    const QString said = frame.entries.back().label;
    const bool isTrue = drawn == moves ? !said.contains(u'(')
                                       : said.endsWith(QString("(%1 of %2 moves)").arg(drawn).arg(moves));
    return isTrue ? "" : QString("%1 arrows are called \"%2\"").arg(drawn).arg(said);
}

QString faultIn(const Scene& scene) {
    const Frame frame(scene);
    const std::int64_t pathMoves = scene.path ? scene.path->moveCount() : 0;
    return markMissingFromLegend(frame) + arrowThroughDisc(frame) + mergedArrows(frame) +
           miscountedPath(frame, scene.game() != nullptr ? scene.game()->moveCount() : pathMoves);
}

/// Whether the legend's words are true of a state.
bool holds(const QString& label, const Scene& scene, const State& state) {
    if (label == "goal" || label == "nearest goal" || label == "cheapest goal")
        return scene.task().isGoal(state);
    if (label.contains(u'('))
        return scene.task().isGoal(state) && label.endsWith(stateName(state, scene.puzzle()));
    const QStringList sides = label.split(QRegularExpression(" = |: "));
    if (sides[0] == "A + B" || sides[0] == "closest total")
        return totalOf(state) == sides[1].toInt();
    if (sides[0] == "closest amount")
        return std::ranges::count(state, sides[1].toInt()) > 0;
    return state.at(sides[0][0].unicode() - 'A') == sides[1].toInt();
}

} // namespace

/// What the grid draws, read back from the painter.
class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyStepOfEverySmallPuzzleIsDrawnTruly() {
        int arrows = 0;
        for (const Task& task : smallTasks()) {
            Scene scene = sceneOf(task);
            arrows += int(std::ranges::count_if(Frame(scene).grid, isArrow));
            for (const StepSize size : {StepSize::ByLayer, StepSize::ByState, StepSize::ByMove}) {
                scene.setStepSize(size);
                for (std::int64_t step = 0; step <= scene.steps().last(); ++step) {
                    scene.moveTo(step);
                    const QString fault = faultIn(scene);
                    QVERIFY2(fault.isEmpty(), qPrintable(QString("%1, at step %2 of size %3 in %4")
                                                             .arg(fault)
                                                             .arg(step)
                                                             .arg(int(size))
                                                             .arg(inputOf(task).c_str())));
                }
            }
        }
        QVERIFY(arrows > 1000);
    }

    static void soAreSelectionsAndGames() {
        std::mt19937 random(9);
        for (const Task& task : smallTasks()) {
            Scene scene = sceneOf(task);
            scene.select(scene.trace().size() - 1);
            QVERIFY2(faultIn(scene).isEmpty(), qPrintable(faultIn(scene) + " in " + inputOf(task).c_str()));
            const std::vector<Move> moves = movesOf(task.puzzle);
            Playing game{{task.puzzle.start}};
            for (int turn = 0; turn < 5; ++turn) {
                const State next =
                    afterMove(task.puzzle.capacity, game.trail.back(), moves[random() % moves.size()]);
                if (next != game.trail.back())
                    game.trail.push_back(next);
            }
            scene.mode = game;
            QVERIFY2(faultIn(scene).isEmpty(),
                     qPrintable(faultIn(scene) + " in a game of " + inputOf(task).c_str()));
        }
    }

    static void aGoalIsNotCalledFoundBeforeItIs() {
        const Task task = readOneCase(customPuzzle(), "jugs=3,5 goal=any:4");
        const auto solved = [&](Strategy strategy) {
            return std::make_shared<Solution>(solve(task, Need::Everything, strategy));
        };
        Scene scene = Scene::of({solved(Strategy::BreadthFirst), solved(Strategy::DepthFirst)});
        scene.moveTo(0);
        QCOMPARE(goalMarksOf(scene).back().label, "goal that this search finds");
    }

    static void wordsOnADiscHaveContrastEnough() {
        for (const Theme* each : {&Theme::light(), &Theme::dark()}) {
            for (int percent = 0; percent <= 100; ++percent) {
                const QColor fill = each->ramp(percent / 100.0);
                const double ratio = (luminanceOf(fill) + 0.05) / (luminanceOf(inkOn(fill)) + 0.05);
                QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5, qPrintable(fill.name()));
            }
        }
    }

    static void pinkMarksAreWhatTheirLabelsSay() {
        int cells = 0;
        for (const Task& task : smallTasks()) {
            const Scene scene = sceneOf(task);
            for (const GoalMark& goal : goalMarksOf(scene)) {
                if (goal.mark == Mark::GoalRing && scene.solution->answer == unreachable)
                    QVERIFY2(!scene.projection->firstIn(goal.cells.low), inputOf(task).c_str());
                if (!scene.projection->isFlat())
                    continue;
                for (const Cell cell : {goal.cells.low, goal.cells.high})
                    QVERIFY2(holds(goal.label, scene, scene.projection->stateOf(cell)),
                             qPrintable(goal.label + " in " + inputOf(task).c_str()));
                ++cells;
            }
        }
        QVERIFY(cells > 200);
    }

    static void discsWithRoomNameTheirStateAndWhatTheirNumberCounts() {
        const auto wordsOn = [](const char* input, const QString& state) {
            const std::vector<Shape> shapes = Frame(sceneOf(taskOf(input))).grid;
            const auto name = std::ranges::find(shapes, state, [](const Shape& shape) {
                return QString(shape.text)
                    .remove(QRegularExpression("[() ]")); // a wide font has no room for those
            });
            return name == shapes.end() ? QString() : std::next(name)->text;
        };
        QCOMPARE(wordsOn("custom jugs=4,3 goal=2,*", "4,3"), "layer 2");
        QCOMPARE(wordsOn("custom jugs=4,3 goal=2,* cost=water", "4,3"), "water 7");
        QCOMPARE(wordsOn("custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0", "3,2,3"), "layer 2");
        QCOMPARE(wordsOn("custom jugs=14,13 goal=2,*", "14,13"), "");   // no room
        QCOMPARE(wordsOn("custom jugs=1,2,3 goal=1,1,1", "0,0,0"), ""); // a cell holds several states
    }

    static void aGamesJugsHaveItsGoalOnThem() {
        const auto wordsOn = [](const char* input, const State& state) {
            Scene scene = sceneOf(taskOf(input));
            scene.mode = Playing{{scene.puzzle().start, state}};
            QStringList words;
            for (const Shape& shape : Recording::of([&](QPainter& painter) {
                     paintGameJugs(Canvas(painter, theme()), {0, 0, 400, 300}, scene, {state, state});
                 }))
                words << shape.text;
            return words.filter(QRegularExpression("goal|=|found")).join("; ");
        };
        QCOMPARE(wordsOn("custom jugs=4,3 goal=2,*", {4, 0}), "goal 2");
        QCOMPARE(wordsOn("custom jugs=3,5,7 goal=any:4", {3, 0, 0}), "goal 4; goal 4");
        QCOMPARE(wordsOn("milk-pails 14 50 2 32", {14, 0}), "goal 32; 14 + 0 = 14");
        QCOMPARE(wordsOn("three-jugs 8 9 10", {0, 9, 1}), "goal 0; 2 of 5 found");
    }

    static void oppositeArrowsOneCellApartOnAVastGridDoNotMerge() {
        Scene scene = sceneOf(taskOf("milk-pails 20000000 20000001 2 7"));
        scene.moveTo(Bookmark::ofLayer(2));
        const Frame frame(scene);
        QCOMPARE(std::ranges::count_if(frame.grid, isArrow), 5);
        QCOMPARE(mergedArrows(frame), "");
    }

    static void aLongPathSaysThatItIsDrawnInPart() {
        for (const char* input : {"two-jugs 29 30 0 15", "two-jugs 999 1000 0 500"}) {
            const Scene scene = sceneOf(taskOf(input));
            const QString said = Frame(scene).entries.back().label;
            QVERIFY2(said.contains(QRegularExpression("shortest path \\([0-9]+ of (58|1,998) moves\\)")),
                     qPrintable(said));
        }
    }
};

QTEST_MAIN(GridTest)
#include "grid_test.moc"
