#include "gui/model/playback.h"
#include "gui/pictures/viewport.h"
#include "gui/words/pseudocode.h"
#include "solver/problems/problem.h"
#include "solver/questions/solver.h"
#include "tests/support/plain_search.h"

#include <QTest>

#include <map>

using namespace decant;
using namespace decant::testing;

namespace {

constexpr std::array stepSizes{StepSize::ByLayer, StepSize::ByState, StepSize::ByMove};

Scene sceneOf(const Task& task, Axes axes = {}) {
    return Scene::of(std::make_shared<Solution>(solve(task, Need::Everything)), axes);
}

void advance(PlainSearch& twin, StepSize size) {
    const auto layerInFront = [&] {
        return twin.queue().empty() ? -1 : twin.found()[twin.queue().front()].layer;
    };
    const int layer = layerInFront();
    while (twin.tryOneMove() && size != StepSize::ByMove) {
        if (twin.isBetweenStates() && (size == StepSize::ByState || layerInFront() != layer))
            break;
    }
}

bool agrees(const Scene& scene, const PlainSearch& twin) {
    const Moment& moment = scene.moment;
    if (moment.seenCount() != std::ssize(twin.found()) ||
        moment.frontier().size() != std::ssize(twin.queue()))
        return false;
    for (StateId n = 0; n < moment.frontier().size(); ++n) {
        if (moment.frontier()[n] != twin.queue()[n])
            return false;
    }
    for (StateId id = 0; id < scene.trace().size(); ++id) {
        const Status ifSeen = std::ranges::count(twin.queue(), id) > 0 ? Status::Waiting : Status::Taken;
        if (moment.statusOf(id) != (id < std::ssize(twin.found()) ? ifSeen : Status::Unseen))
            return false;
    }
    return true;
}

auto summaryOf(const Scene& scene) {
    const Moment& moment = scene.moment;
    return std::tuple(scene.step, moment.cursor, moment.added().first, moment.added().end, moment.layer,
                      moment.current, scene.shownState());
}

QStringList currentCode(const Scene& scene) {
    QStringList lines;
    for (const CodeLine& line : pseudocodeOf(scene))
        lines << QStringList(line.isCurrent ? 1 : 0, line.text.trimmed());
    return lines;
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void cursorAgreesWithAPlainSearchAndGoesBack() {
        std::mt19937 random(5);
        std::vector tasks{taskOf("two-jugs 5 7 4 0"), taskOf("three-jugs 8 9 10"),
                          taskOf("milk-pails 7 10 5 12"), taskOf("milk-pails 3 4 0 1")};
        while (tasks.size() < 120) {
            if (const Task task = randomTask(random); solve(task, Need::Everything).trace->size() < 150)
                tasks.push_back(task);
        }
        for (const Task& task : tasks) {
            for (const StepSize size : stepSizes) {
                Playback playback;
                playback.setStepSize(size);
                playback.replaceScene(sceneOf(task));
                playback.goTo(0);
                const Scene& scene = *playback.scene();
                PlainSearch twin(task.puzzle);
                for (; scene.moment.kind != Moment::Kind::End; playback.stepBy(1)) {
                    if (scene.moment.kind == Moment::Kind::Answer) // the pseudocode's test has this one
                        continue;
                    QVERIFY2(agrees(scene, twin), inputOf(task).c_str());
                    advance(twin, size);
                    const auto before = summaryOf(scene);
                    playback.stepBy(1);
                    playback.stepBy(-1);
                    QVERIFY(summaryOf(scene) == before);
                }
                QVERIFY(agrees(scene, twin) && !twin.tryOneMove());
            }
        }
    }

    static void eachMoveIsNewSeenOrIdleAndTheCodeFollows() {
        Scene scene = sceneOf(taskOf("two-jugs 3 5 0 4"));
        scene.setStepSize(StepSize::ByMove);
        scene.moveTo(2);
        QCOMPARE(scene.moment.attempts.front().result, Attempt::Result::New);
        QVERIFY(currentCode(scene).contains("dist[next] = dist[state] + 1"));
        scene.moveTo(3);
        QCOMPARE(scene.moment.attempts.front().result, Attempt::Result::NoChange);
        scene.moveTo(9); // emptying A at (3, 0)
        QCOMPARE(scene.moment.attempts.front().result, Attempt::Result::AlreadySeen);
        QCOMPARE(currentCode(scene), (QStringList{"next = move(state)", "if next not in dist:"}));
        scene.setStepSize(StepSize::ByLayer);
        QCOMPARE(scene.step, 1);
    }

    static void cellsHoldTheStatesThatProjectOntoThem() {
        std::mt19937 random(6);
        for (int round = 0; round < 600; ++round) {
            const Task task = randomTask(random);
            const int jugs = task.puzzle.jugCount;
            const int x = round % jugs;
            const Scene scene = sceneOf(task, Projection::isFlat(task.puzzle)
                                                  ? Axes{}
                                                  : Axes{x, (x + 1 + round / 7 % (jugs - 1)) % jugs});
            const Projection& projection = *scene.projection;
            std::map<std::pair<std::int64_t, std::int64_t>, std::vector<StateId>> expected;
            for (StateId id = 0; id < scene.trace().size(); ++id)
                expected[{scene.cellOf(id).x, scene.cellOf(id).y}].push_back(id);
            std::map<std::pair<std::int64_t, std::int64_t>, std::vector<StateId>> found;
            projection.forEachIn({{-3, -3}, {999, 999}}, [&](Cell cell, StateId first) {
                const std::vector<StateId> ids = projection.statesIn(cell);
                QCOMPARE(projection.firstIn(cell), first);
                QCOMPARE(projection.countIn(cell), std::ssize(ids));
                found[{cell.x, cell.y}] = ids;
            });
            QVERIFY2(found == expected, inputOf(task).c_str());
        }
    }

    static void aTreeAndATableAgree() {
        for (const char* input :
             {"custom jugs=13,11,7 goal=any:1", "two-jugs 61 100 0 1", "custom jugs=2,3,30,31 goal=any:1"}) {
            const Scene scene = sceneOf(taskOf(input));
            const Projection& table = *scene.projection;
            const auto tree = makeCellTree(scene.trace(), table, {});
            const auto [width, height] = table.bounds().high;
            const std::vector<Rank> ranks = tree->sample({0, 1, int(width + 1)}, {0, 1, int(height + 1)});
            for (std::int64_t n = 0; n < std::ssize(ranks); ++n) {
                const Cell cell{n % (width + 1), n / (width + 1)};
                QCOMPARE(tree->statesIn(cell), table.statesIn(cell));
                QCOMPARE(tree->firstIn(cell), table.firstIn(cell));
                QCOMPARE(tree->countIn(cell), table.countIn(cell));
                QCOMPARE(ranks[n], table.firstIn(cell).value_or(-1) + 1);
            }
        }
    }

    static void selectionMovesToNeighboursAndAcrossTheGrid() {
        const Scene scene = sceneOf(taskOf("two-jugs 61803 100000 0 1"));
        const auto next = [&](Cell from, Cell way) {
            return scene.cellOf(scene.projection->neighbour(from, way).value());
        };
        QVERIFY(next({0, 500}, {0, 1}) == (Cell{0, 501}));
        QVERIFY(next({0, 500}, {1, 0}) == (Cell{61803, 500}));
        QVERIFY(!scene.projection->neighbour({0, 500}, {-1, 0}));
    }

    static void zoomKeepsThePointUnderThePointer() {
        const CellRange bounds{{0, 0}, {9'999'991, 10'000'000}};
        const QRectF area(50, 20, 800, 600);
        const Cell cell{9'999'991, 7'654'321};
        const QPointF pointer = Viewport(bounds, 1, area).toPixel(cell);
        Camera camera;
        for (int notch = 0; notch < 60; ++notch)
            camera = Viewport(bounds, 1, area, camera).zoomedAbout(pointer, 1.4);
        const Viewport close(bounds, 1, area, camera);
        QVERIFY(close.pitch() > 100);
        QVERIFY(close.cellAt(pointer) == cell);
        QVERIFY(close.toPixel(Cell{cell.x, cell.y + 1}).y() < pointer.y());
    }

    static void playStartsAgainFromTheAnswerAndStopsWhereTheProgramReturns() {
        Playback playback;
        playback.replaceScene(sceneOf(taskOf("two-jugs 3 5 0 4")));
        QCOMPARE(playback.scene()->moment.layer, 7);
        playback.setSpeed(Playback::fastest);
        playback.setPlaying(true);
        QCOMPARE(playback.scene()->step, 0);
        QTRY_VERIFY(!playback.isPlaying());
        QCOMPARE(playback.scene()->moment.kind, Moment::Kind::Answer);

        playback.replaceScene(sceneOf(taskOf("milk-pails 7 10 5 12")));
        playback.setPlaying(true);
        QTRY_VERIFY(!playback.isPlaying());
        QCOMPARE(playback.scene()->moment.kind, Moment::Kind::End);
    }

    static void aBookmarkKeepsItsPlaceAtAnyStepSize() {
        Scene scene = sceneOf(taskOf("two-jugs 5 7 4 0"));
        for (const StepSize size : stepSizes) {
            scene.setStepSize(size);
            for (std::int64_t step = 0; step <= scene.steps().last(); ++step)
                QCOMPARE(scene.steps().find(scene.steps().bookmarkOf(step)), step);
            scene.moveTo(Bookmark::ofLayer(8));
            QCOMPARE(scene.moment.cursor, Cursor{scene.trace().layerStart(8)});
            scene.moveTo(Bookmark::ofAnswer());
            QCOMPARE(scene.shownState(), (State{4, 0}));
        }
    }
};

QTEST_GUILESS_MAIN(PlaybackTest)
#include "playback_test.moc"
