#include "gui/model/playback.h"
#include "gui/model/translate.h"
#include "gui/words/narration.h"
#include "gui/words/versus_words.h"
#include "solver/problems/problem.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/small_tasks.h"

#include <QRegularExpression>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

bool hasFrontierOf(const Scene& scene, const PlainSearch& twin) {
    const WaitingList& frontier = scene.moment.frontier();
    if (scene.moment.seenCount() != std::ssize(twin.found()) || frontier.size() != std::ssize(twin.queue()) ||
        frontier.listedCount() < std::min(frontier.size(), WaitingList::mostListed))
        return false;
    for (StateId n = 0; n < frontier.listedCount(); ++n) {
        const WayId number = scene.moment.wayTo(frontier[n]);
        const Way way = scene.trace().way(number);
        const PlainSearch::Found& found = twin.found()[twin.queue()[n]];
        if (scene.trace().state(way.state) != found.state || way.parent != found.parent ||
            way.layer != found.layer || scene.moment.statusOf(way.state) != Status::Waiting ||
            frontier.indexOf(way.state) != n)
            return false;
        if (weighsWater(scene.trace().strategy()) &&
            scene.trace().priorityOf(number) != twin.priorityOf(twin.queue()[n]))
            return false;
    }
    return true;
}

/// The first step, of every so many, at which the scene differs from a plain search stopped there.
std::optional<std::int64_t> firstUntrueStep(Scene scene, StepSize size, int stride) {
    scene.setStepSize(size);
    PlainSearch twin(scene.puzzle(), scene.trace().strategy(), scene.task().goal);
    const Steps steps = scene.steps();
    for (std::int64_t step = 0; step <= steps.last(); ++step) {
        if (steps.bookmarkOf(step).isAnswer) // the pseudocode's test has this one
            continue;
        if (step % stride == 0) {
            scene.moveTo(step);
            if (!hasFrontierOf(scene, twin) || steps.find(steps.bookmarkOf(step)) != step)
                return step;
        }
        while (twin.tryOneMove() && size == StepSize::ByState && !twin.isBetweenStates()) {
        }
    }
    return twin.tryOneMove() ? std::optional(steps.last()) : std::nullopt;
}

QString repetitionIn(const std::string& input) {
    return say(Scene::of(std::make_shared<Solution>(solve(taskOf(input), Need::Picture))).repetition());
}

} // namespace

/// Depth-first, Dijkstra and A* at each step, alone and side by side.
class SearchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theFrontierAtEveryStepIsThatOfAPlainSearch() {
        for (const Task& task : smallTasks()) {
            for (const Strategy strategy : searchesThatFit(task)) {
                const Scene scene = wholeScene(task, {strategy});
                for (const StepSize size : {StepSize::ByState, StepSize::ByMove})
                    QVERIFY2(!firstUntrueStep(scene, size, 1), inputOf(task).c_str());
            }
        }
    }

    static void aLongFrontierIsListedFromItsFront() {
        for (const Strategy strategy : allStrategies) {
            Scene scene = wholeScene(taskOf("custom jugs=3,4,5,6,7 goal=1,1,1,1,0"), {strategy});
            QVERIFY(!firstUntrueStep(scene, StepSize::ByState, 37));
            scene.moveTo(scene.steps().after(1000));
            QVERIFY(scene.moment.frontier().size() > WaitingList::mostListed);
        }
    }

    static void theAnswerStaysTheProblems_data() {
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<QString>("said");
        QTest::newRow("two-jugs 5 4 0 3")
            << Strategy::DepthFirst << "Depth-first finds a way of 7 moves; 5 are enough.";
        QTest::newRow("two-jugs 4 6 0 3") << Strategy::AStar << "A* finds the same answer.";
        QTest::newRow("three-jugs 8 9 10") << Strategy::Dijkstra << "Dijkstra finds the same answer.";
        QTest::newRow("custom jugs=1,3,4 start=0,0,4 moves=pour goal=any:2 cost=water")
            << Strategy::BreadthFirst << "Breadth-first finds a way that moves 4 of water; 3 is enough.";
    }

    static void theAnswerStaysTheProblems() {
        QFETCH(Strategy, strategy);
        QFETCH(QString, said);
        QCOMPARE(say(wholeScene(taskOf(QTest::currentDataTag()), {strategy}).comparison.words), said);
    }

    static void eachMissNamesAStateThatWasReachedTooLate() {
        const QRegularExpression blocked(
            R"((\(\d+, \d+\)) blocked the way .* after (\d+) moves, where (\d+) move)");
        int misses = 0;
        for (int n = 0; n < 5 * 6 * 7 * 10; ++n) {
            const Task task = taskOf(QString("milk-pails %1 %2 %3 %4")
                                         .arg(1 + n % 5)
                                         .arg(1 + n / 5 % 6)
                                         .arg(1 + n / 30 % 7)
                                         .arg(1 + n / 210)
                                         .toStdString());
            Scene scene = wholeScene(task, {Strategy::DepthFirst});
            QCOMPARE(scene.comparison.isMiss, scene.solution->answer != scene.truth->answer);
            if (!scene.comparison.isMiss)
                continue;
            ++misses;
            scene.moveTo(Bookmark::ofEnd());
            const QRegularExpressionMatch said = blocked.match(captionOf(scene));
            const auto layerIn = [&](const std::vector<PlainSearch::Found>& found) {
                const auto state = std::ranges::find_if(found, [&](const PlainSearch::Found& each) {
                    return stateName(each.state, task.puzzle) == said.captured(1);
                });
                return state != found.end() ? state->layer : -1;
            };
            QCOMPARE(said.captured(3).toInt(), layerIn(PlainSearch(task.puzzle).finish().found()));
            QCOMPARE(said.captured(2).toInt(), layerIn(recursiveSearch(task.puzzle)));
            QVERIFY(said.captured(2).toInt() > said.captured(3).toInt());
        }
        QVERIFY(misses > 20);
    }

    static void twoSearchesKeepPaceUntilEachReturns() {
        for (const Task& task : smallTasks()) {
            const std::vector<Strategy> fitting = searchesThatFit(task);
            Scene scene = wholeScene(task, {fitting[1], fitting[fitting.size() > 2 ? 2 : 0]});
            const auto lastTurnOf = [&](const Scene& side) {
                const std::optional<StateId> goal =
                    task.question->returnsEarly() ? side.solution->answerState : std::nullopt;
                return goal ? side.trace().turnOf(*goal) + 1 : side.trace().size();
            };
            Turn taken = 0;
            for (std::int64_t step = 0; step <= scene.steps().last(); ++step) {
                scene.moveTo(step);
                const Turn leading = std::max(scene.moment.cursor.taken, scene.rival->moment.cursor.taken);
                QVERIFY(leading == taken || leading == taken + 1);
                taken = leading;
                for (const Scene* side : scene.sides())
                    QVERIFY2(side->moment.cursor.taken == std::min(taken, lastTurnOf(*side)),
                             inputOf(task).c_str());
            }
            QVERIFY2(versusTitle(scene).startsWith("Both searches have"), inputOf(task).c_str());
        }
    }

    static void theTableShowsOnlyWhatEachSearchHasFound() {
        Scene scene = wholeScene(taskOf("two-jugs 5 4 0 3"), {Strategy::BreadthFirst, Strategy::DepthFirst});
        const auto table = [&] {
            QStringList columns;
            for (const ScoreColumn& column : scoresOf(scene))
                columns << column.cells[0] + (column.lesser ? QStringList{"<", ">"}[*column.lesser] : " ") +
                               column.cells[1];
            return columns.join(", ");
        };
        QCOMPARE(table(), "5<7, 18<28, 12>8");
        scene.moveTo(9);
        QCOMPARE(table(), "– 7, – 28, 9 8");
    }

    static void aSelectionIsTheSameStateOnBothSides() {
        Playback playback;
        playback.replaceScene(
            wholeScene(taskOf("custom jugs=4,3 goal=2,*"), {Strategy::BreadthFirst, Strategy::Dijkstra}));
        const Scene& scene = *playback.scene();
        const auto selectedIn = [](const Scene& side) {
            return side.trace().state(side.selection().value());
        };
        playback.select(scene.trace().find({1, 0}));
        QCOMPARE(selectedIn(*scene.rival), (State{1, 0}));
        playback.select(scene.rival->trace().find({3, 3}), true);
        QCOMPARE(selectedIn(scene), (State{3, 3}));
        playback.selectAnswer();
        QCOMPARE(scene.rival->selection(), scene.rival->solution->answerState);
    }

    static void aLongPathSaysWhatItRepeats() {
        QCOMPARE(
            repetitionIn("two-jugs 99 100 0 80"),
            "Moves 2 to 77 are one cycle, 19 times over: Pour A → B, Fill A, Pour A → B, Empty B. Each round leaves 1 less in A.");
        VERIFY_CONTAINS(repetitionIn("two-jugs 99991 100000 0 50000"),
                        "Each round leaves 9 less in A. The rest of the path is much the same.");
        QCOMPARE(
            repetitionIn("two-jugs 618 1001 0 500"),
            "Moves 1 to 1,433 repeat one rule: empty A if it is full, fill B if it is empty, and otherwise pour B into A.");
        QCOMPARE(repetitionIn("two-jugs 3 5 0 4"), "");
    }
};

QTEST_GUILESS_MAIN(SearchesTest)
#include "searches_test.moc"
