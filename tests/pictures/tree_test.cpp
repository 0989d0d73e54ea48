#include "gui/model/translate.h"
#include "gui/pictures/tree/tree_layout.h"
#include "gui/pictures/tree/tree_picture.h"
#include "gui/pictures/tree/tree_words.h"
#include "solver/problems/problem.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"
#include "tests/pictures/recording.h"
#include "tests/support/plain_search.h"
#include "tests/support/small_tasks.h"

#include <QTest>

namespace decant::testing {
namespace {

/// Tall enough for every row of a small task, and narrow enough to fold some.
constexpr QRectF tall(0, 0, 480, 4000);

Scene sceneOf(const Task& task, Strategy strategy = Strategy::BreadthFirst) {
    return Scene::of(std::make_shared<Solution>(solve(task, Need::Everything, strategy)));
}

std::unique_ptr<Picture> treeOf(const Scene& scene, const Camera& camera = {}, const QRectF& area = tall) {
    return makeTreePicture(scene, area, Typeface::screen(), camera);
}

QString wordsIn(const std::vector<Shape>& shapes, const QRectF& box) {
    QString words;
    for (const Shape& shape : shapes) {
        if (shape.kind == Shape::Kind::Text && box.contains(shape.points.front()))
            words += shape.text;
    }
    return words.remove(u' ');
}

QString faultOfState(const TreeLayout& layout, const std::vector<Shape>& shapes, const TreeNode& node) {
    const Scene& scene = layout.scene;
    const Way way = scene.trace().way(*node.face);
    const State state = scene.trace().state(way.state);
    const QRectF& box = node.slot.box;
    if (!wordsIn(shapes, box).contains(stateName(state, scene.puzzle()).remove(u' ')))
        return "a pill has the wrong amounts";
    if (way.layer == 0)
        return {};
    const auto edge =
        std::ranges::find_if(layout.edges, [&](const TreeEdge& each) { return each.to == box && each.move; });
    const Cell parent = treeOf(scene)->cellOf(way.parent);
    if (edge == layout.edges.end() || edge->from != layout.nodeAt(way.layer - 1, int(parent.x))->slot.box ||
        afterMove(scene.puzzle().capacity, scene.trace().state(way.parent), *edge->move) != state)
        return "an edge is not the real move";
    const QRectF above(box.center().x(), box.top() - 30, 50, 30);
    return wordsIn(shapes, above).contains(shortMoveName(*edge->move).remove(u' ')) ? ""
                                                                                    : "an edge has no name";
}

/// The places are those of earlier steps, and are added to.
QString faultOf(const Scene& scene, std::map<WayId, QRectF>& places) {
    const TreeLayout layout(scene, tall, Typeface::screen(), {});
    const auto picture = treeOf(scene);
    const auto shapes =
        Recording::of([&](QPainter& painter) { picture->paint(Canvas(painter, Theme::light())); });
    std::map<const TreeNode*, Census> held;
    for (StateId id = 0; id < scene.moment.seenCount(); ++id) {
        const Cell cell = picture->cellOf(id);
        const TreeNode* node = layout.nodeAt(int(cell.y), int(cell.x));
        if (node == nullptr || (id == scene.moment.current && node->mark != Mark::CurrentNode))
            return "a state is missing";
        ++held[node].states;
        held[node].waiting += scene.moment.statusOf(id) == Status::Waiting ? 1 : 0;
        if (places.try_emplace(scene.moment.wayTo(id), node->slot.box).first->second != node->slot.box)
            return "a node has moved";
    }
    std::vector<QRectF> boxes;
    boxes.reserve(layout.ghosts.size() + layout.nodes.size());
    for (const Ghost& ghost : layout.ghosts)
        boxes.push_back(ghost.box);
    for (const TreeNode& node : layout.nodes) {
        const QRectF& box = node.slot.box;
        if (held[&node].states != node.census.states || held[&node].waiting != node.census.waiting ||
            (node.census.states == 0 && node.mark != Mark::ReplacedNode))
            return "a count is wrong";
        if (std::ranges::any_of(boxes, [&](const QRectF& other) { return other.intersects(box); }))
            return "pills overlap";
        boxes.push_back(box);
        if (picture->boxOf(picture->cellAt(box.center()).value()) != box)
            return "a click misses";
        if (!node.face && !wordsIn(shapes, box).startsWith(numberText(node.census.states)))
            return "a group does not show its count";
        if (QString fault = node.face ? faultOfState(layout, shapes, node) : QString(); !fault.isEmpty())
            return fault;
    }
    return {};
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyStepShowsExactlyWhatHasBeenSeen() {
        for (const Task& task : smallTasks()) {
            for (const Strategy strategy : allStrategies) {
                if (!whyUnfit(strategy, task).empty())
                    continue;
                Scene scene = sceneOf(task, strategy);
                scene.setStepSize(StepSize::ByState);
                std::map<WayId, QRectF> places;
                for (std::int64_t step = 0; step <= scene.steps().last(); ++step) {
                    scene.moveTo(step);
                    const QString fault = faultOf(scene, places);
                    QVERIFY2(fault.isEmpty(), qPrintable(fault + ", in " + inputOf(task).c_str()));
                }
            }
        }
    }

    static void wideRowsHaveTrueCounts() {
        for (const Strategy strategy : {Strategy::BreadthFirst, Strategy::Dijkstra}) {
            Scene scene = sceneOf(taskOf("custom jugs=5,7,9,11,13 goal=1,2,3,4,0"), strategy);
            scene.setStepSize(StepSize::ByMove);
            std::map<WayId, QRectF> places;
            for (const int fifths : {1, 3, 5}) {
                scene.moveTo(scene.steps().last() * fifths / 5);
                QCOMPARE(faultOf(scene, places), "");
            }
        }
    }

    static void movesTriedPileUpAsGhosts() {
        Scene scene = sceneOf(taskOf("custom jugs=4,3 goal=2,*"));
        scene.setStepSize(StepSize::ByMove);
        scene.moveTo(30); // the last move from (1, 3), the fifth state
        const TreeLayout layout(scene, {0, 0, 600, 430}, Typeface::screen(), {});
        QVERIFY(!layout.places.metrics().scrolls());
        QCOMPARE(layout.ghosts.size(), 3);
        QCOMPARE(layout.inTray.size(), 2);
    }

    static void clicksOpenGroupsDownToStatesAndCloseThem() {
        const Scene scene = sceneOf(taskOf("custom jugs=5,7,9,11 goal=1,2,3,0"));
        const int layer = scene.path->moveCount() - 1;
        const Cell cell{scene.tree->sizeOf(layer) / 2, layer};
        Camera camera;
        int clicks = 0;
        for (; clicks < 12 && treeOf(scene, camera)->afterClickOn(cell); ++clicks)
            camera = *treeOf(scene, camera)->afterClickOn(cell);
        QVERIFY(clicks > 1);
        const auto opened = treeOf(scene, camera);
        QCOMPARE(opened->contentsOf(cell).states, std::vector{scene.tree->wayAt(layer, int(cell.x))});
        const QPointF closer = TreeLayout(scene, tall, Typeface::screen(), camera).closerOf(layer).center();
        QVERIFY(opened->afterClickOn(opened->cellAt(closer).value())->opened.empty());
    }

    static void neighboursAreParentChildAndSiblings() {
        const Scene scene = sceneOf(taskOf("custom jugs=4,3 goal=2,*"));
        const auto picture = treeOf(scene);
        QCOMPARE(picture->neighbour(0, {0, -1}), 1);
        QCOMPARE(picture->neighbour(1, {1, 0}), 2);
        QCOMPARE(picture->neighbour(2, {1, 0}), std::nullopt);
        QCOMPARE(picture->neighbour(5, {0, 1}), 2);
        QCOMPARE(picture->neighbour(3, {0, -1}), std::nullopt);
    }

    static void aDeepTreeFollowsTheCursorUnlessScrolled() {
        constexpr QRectF small(0, 0, 370, 400);
        Scene scene = sceneOf(taskOf("two-jugs 991 1000 0 500"));
        scene.moveTo(Bookmark::ofLayer(700));
        const auto shows = [&](const Camera& camera, int layer) {
            return !treeOf(scene, camera, small)->boxOf({0, layer}).isNull();
        };
        QVERIFY(shows({}, 700) && !shows({}, 680));
        const Camera scrolled = treeOf(scene, {}, small)->showing({0, 680});
        QVERIFY(shows(scrolled, 680) && !shows(scrolled, 700));
        QVERIFY(shows(treeOf(scene, scrolled, small)->followingCursor(), 700));
    }
};

} // namespace decant::testing

QTEST_MAIN(decant::testing::TreeTest)
#include "tree_test.moc"
